import * as v from "valibot";
import { badgeIds } from "../gamification/badges.ts";
import { listOf, wholeNumber } from "../input/fields.ts";
import { pageKinds } from "../messages/kinds.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { services } from "../status/services.ts";
import { workKinds } from "../status/work.ts";

const notificationKinds = [
  "new_booking",
  "customer_cancelled",
  "customer_rescheduled",
  "quote_accepted",
  "quote_declined",
  "bill_approved",
  "bill_refused",
  "card_failed",
  "card_removed",
  "refund_not_made",
  "repeat_skipped",
  "repeat_restored",
  "series_stopped",
  "pickup_failed",
  "delivery_failed",
  "delivery_disputed",
  "bag_count_differs",
  "driver_conflict",
  "complaint",
  "complaint_handed",
  "rating",
  "support_ticket",
  "support_reply",
  "badge",
  "level",
  "redemption",
  "call_customer",
  "invitation_failed",
  "reset_failed",
  "service_failed",
  "disk_full",
  "work_failed",
  "webhooks_waiting",
] as const;
export type NotificationKind = (typeof notificationKinds)[number];

export const notificationsPageSize = 50;
export const notificationLifeDays = 90;

/** What a notification's sentence needs besides its order. Nothing personal belongs here. */
export const NotificationDetails = v.object({
  leg: v.optional(v.picklist(legKinds)),
  about: v.optional(v.picklist(pageKinds)),
  stars: v.optional(v.number()),
  badge: v.optional(v.picklist(badgeIds)),
  level: v.optional(v.number()),
  service: v.optional(v.picklist(services)),
  work: v.optional(v.picklist(workKinds)),
});
export type NotificationDetails = v.InferOutput<typeof NotificationDetails>;

export const Notification = v.object({
  id: v.number(),
  kind: v.picklist(notificationKinds),
  details: NotificationDetails,
  /** Looked up as it is read. */
  order: v.nullable(v.object({ id: v.string(), reference: v.string(), customerName: v.string() })),
  at: v.string(),
  read: v.boolean(),
});
export type Notification = v.InferOutput<typeof Notification>;

export const NotificationQuery = v.object({
  show: v.optional(v.picklist(["all", "unread"]), "all"),
  cursor: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number))),
});
export type NotificationQuery = v.InferOutput<typeof NotificationQuery>;

/** The bell's count, and the newest few, for toasts. */
export const Unread = v.object({ count: v.number(), newest: v.array(Notification) });
export type Unread = v.InferOutput<typeof Unread>;

const NotificationId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** Some notifications, or all up to the newest that the person has seen. */
export const ReadRequest = v.union([
  v.object({ ids: listOf(NotificationId, notificationsPageSize) }),
  v.object({ upTo: NotificationId }),
]);
export type ReadRequest = v.InferOutput<typeof ReadRequest>;
