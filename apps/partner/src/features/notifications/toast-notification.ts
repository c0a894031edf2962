import type { Notification } from "@hamper/domain/notifications/notification";
import type { Permission } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import type { LinkOptions } from "@tanstack/react-router";
import { toast } from "../../components/toast.tsx";
import { describeNotification, linkOf, looks } from "./kinds.ts";

/** `onOpen` is given the page to open, unless the notification is about an order. */
export function toastNotification(
  notification: Notification,
  may: (permission: Permission) => boolean,
  onOpen: (link?: LinkOptions) => void,
): void {
  const { kind, order } = notification;
  if (!looks[kind].toast) return;
  const link = order ? undefined : linkOf(kind, may);
  toast(describeNotification(notification), {
    action: (order || link) && { label: m.notifications_open(), onClick: () => onOpen(link) },
  });
}
