import type { Notification } from "@hamper/domain/notifications/notification";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { tones } from "../../components/badge.tsx";
import { IconButton } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { Instant } from "../../components/orders/cells.tsx";
import { SpentMark, spentRow } from "../../components/table/steady-frame.tsx";
import { describeNotification, linkOf, looks } from "./kinds.ts";

type Props = { notification: Notification; spent: boolean; onRead: () => void };

export function NotificationRow({ notification, spent, onRead }: Props): ReactNode {
  const { kind, order, at, read } = notification;
  const { icon: Icon, tone } = looks[kind];
  const link = linkOf(kind, useMay());
  const opening = { onClick: read ? undefined : onRead, className: "after:absolute after:inset-0" };
  const text = describeNotification(notification);
  return (
    <li
      {...(spent && spentRow)}
      className="relative flex items-center gap-3 px-3 py-2.5 has-[a]:hover:bg-canvas md:px-4"
    >
      <span
        className={classes(
          "grid size-8 shrink-0 place-items-center rounded-full",
          tones[read ? "neutral" : tone].soft,
        )}
      >
        <Icon />
      </span>
      <div className="min-w-0 flex-1">
        <p className={read ? "text-muted" : "font-medium"}>
          {order ? (
            <Link
              to="."
              search={(search) => ({ ...search, order: order.id })}
              resetScroll={false}
              {...opening}
            >
              {text}
            </Link>
          ) : link ? (
            <Link {...link} {...opening}>
              {text}
            </Link>
          ) : (
            text
          )}
        </p>
        <p className="flex gap-2 text-muted text-xs">
          {order && <bdi className="truncate">{order.customerName}</bdi>}
          <Instant at={at} />
        </p>
      </div>
      {!read && !spent && (
        <IconButton icon={Check} label={m.notifications_mark_one()} onClick={onRead} className="relative" />
      )}
      {spent && <SpentMark />}
    </li>
  );
}
