import type { Notification } from "@hamper/domain/notifications/notification";
import { m } from "@hamper/messages";
import { toast } from "../../components/toast.tsx";
import { describeNotification, looks } from "./kinds.ts";

export function toastNotification(notification: Notification, onOpen: () => void): void {
  if (!looks[notification.kind].toast) return;
  toast(describeNotification(notification), {
    action: notification.order && { label: m.notifications_open(), onClick: onOpen },
  });
}
