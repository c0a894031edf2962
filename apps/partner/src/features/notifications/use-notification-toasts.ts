import type { Notification } from "@hamper/domain/notifications/notification";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useRef } from "react";
import { useMay } from "../../account/queries.ts";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { toast } from "../../components/toast.tsx";
import { whenUndoHasGone } from "../../components/undo-button.tsx";
import { describeNotification, linkOf, looks } from "./kinds.ts";
import { unreadQuery, useMarkRead } from "./queries.ts";

/** Raises a toast for what arrives while the dashboard is open. What was already waiting stays under the bell. */
export function useNotificationToasts(): void {
  const newest = useQuery(unreadQuery).data?.newest;
  const lastSeenId = useRef<number>(undefined);
  const openOrder = useOpenOrder();
  const markRead = useMarkRead();
  const may = useMay();
  const navigate = useNavigate();

  const raise = useEffectEvent((notification: Notification) => {
    const { id, kind, order } = notification;
    const link = order ? undefined : linkOf(kind, may);
    const open = (): void => {
      markRead({ ids: [id] });
      if (link) navigate(link);
      else openOrder(order?.id);
    };
    whenUndoHasGone(() =>
      toast(describeNotification(notification), {
        action: (order || link) && { label: m.notifications_open(), onClick: open },
      }),
    );
  });

  useEffect(() => {
    if (!newest) return;
    const seenId = lastSeenId.current ?? newest[0]?.id ?? 0;
    for (const notification of newest.toReversed()) {
      if (notification.id > seenId && looks[notification.kind].toast) raise(notification);
    }
    lastSeenId.current = Math.max(seenId, newest[0]?.id ?? 0);
  }, [newest]);
}
