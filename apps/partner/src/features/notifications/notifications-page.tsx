import { m } from "@hamper/messages";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Bell, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { SteadyFrame } from "../../components/table/steady-frame.tsx";
import { useSteadyRows } from "../../components/table/use-steady-rows.ts";
import { Tabs } from "../../components/tabs.tsx";
import { NotificationRow } from "./notification-row.tsx";
import { useMarkRead, useNotifications, useUnreadCount } from "./queries.ts";

export function NotificationsPage(): ReactNode {
  const { show = "all" } = useSearch({ from: "/_shell/notifications" });
  const navigate = useNavigate({ from: "/notifications" });
  const notifications = useNotifications(show);
  const unreadCount = useUnreadCount();
  const markRead = useMarkRead();
  const steady = useSteadyRows(notifications.data ?? [], {
    idOf: ({ id }) => String(id),
    view: show,
    stale: notifications.isPending,
    hasMore: notifications.hasNextPage,
  });
  const upTo = steady.rows[0]?.id;

  const markAll = (
    <Button icon={CheckCheck} disabled={!unreadCount} onClick={() => upTo && markRead({ upTo })}>
      {m.notifications_mark_all()}
    </Button>
  );
  const empty =
    show === "unread" ? (
      <EmptyState icon={CheckCheck} title={m.notifications_caught_up()} />
    ) : (
      <EmptyState icon={Bell} title={m.notifications_empty()} description={m.notifications_empty_hint()} />
    );
  return (
    <Page narrow title={m.notifications_title()} actions={markAll}>
      <Tabs
        label={m.notifications_title()}
        tabs={[
          { value: "all", label: m.notifications_all() },
          { value: "unread", label: m.unread(), count: unreadCount },
        ]}
        value={show}
        onChange={(next) =>
          navigate({ search: { show: next === "unread" ? next : undefined }, replace: true })
        }
      >
        <Loaded query={notifications}>
          {() =>
            steady.rows.length === 0 ? (
              empty
            ) : (
              <SteadyFrame steady={steady}>
                <ul className="card divide-y overflow-hidden">
                  {steady.rows.map((notification) => (
                    <NotificationRow
                      key={notification.id}
                      notification={notification}
                      spent={steady.spent.has(String(notification.id))}
                      onRead={() => markRead({ ids: [notification.id] })}
                    />
                  ))}
                </ul>
              </SteadyFrame>
            )
          }
        </Loaded>
        {notifications.hasNextPage && (
          <Button
            className="self-center"
            busy={notifications.isFetchingNextPage}
            onClick={() => notifications.fetchNextPage().then(steady.catchUp)}
          >
            {m.show_older()}
          </Button>
        )}
      </Tabs>
    </Page>
  );
}
