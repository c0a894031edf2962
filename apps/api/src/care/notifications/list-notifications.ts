import type { Page } from "@hamper/domain/answer";
import { fullName } from "@hamper/domain/customers/full-name";
import {
  type Notification,
  type NotificationQuery,
  notificationsPageSize,
  type Unread,
} from "@hamper/domain/notifications/notification";
import { referenceOf } from "@hamper/domain/orders/order";
import { and, desc, eq, isNull, type SQL } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { beforeCursor, pageOf } from "../../platform/database/paging.ts";
import { notifications } from "./tables.ts";

/** As many as can be on screen at once. */
const toastsAtOnce = 3;

export async function listNotifications(
  db: Database,
  personId: string,
  { show, cursor }: NotificationQuery,
): Promise<Page<Notification>> {
  const paging = { cursor, limit: notificationsPageSize };
  const shown = show === "unread" ? unreadBy(personId) : eq(notifications.personId, personId);
  const found = await findNewest(db, and(shown, beforeCursor(notifications.id, paging)), paging.limit + 1);
  const rows = found.map((notification) => ({ cursor: notification.id, notification }));
  return pageOf(rows, paging, ({ notification }) => notification);
}

export async function findUnread(db: Database, personId: string): Promise<Unread> {
  return {
    count: await db.$count(notifications, unreadBy(personId)),
    newest: await findNewest(db, unreadBy(personId), toastsAtOnce),
  };
}

function unreadBy(personId: string): SQL | undefined {
  return and(eq(notifications.personId, personId), isNull(notifications.readAt));
}

async function findNewest(db: Database, where: SQL | undefined, limit: number): Promise<Notification[]> {
  const rows = await db
    .select({ row: notifications, order: { id: orders.id, number: orders.number, contact: orders.contact } })
    .from(notifications)
    .leftJoin(orders, eq(orders.id, notifications.orderId))
    .where(where)
    .orderBy(desc(notifications.id))
    .limit(limit);
  return rows.map(({ row: { id, kind, details, at, readAt }, order }) => ({
    id,
    kind,
    details,
    order: order && {
      id: order.id,
      reference: referenceOf(order.number),
      customerName: fullName(order.contact),
    },
    at: at.toISOString(),
    read: readAt !== null,
  }));
}
