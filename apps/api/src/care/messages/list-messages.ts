import { fullName } from "@hamper/domain/customers/full-name";
import type { MessageView, MessagingStatus, OrderMessages } from "@hamper/domain/messages/message";
import { undeliveredStatuses } from "@hamper/domain/messages/message-status";
import { referenceOf } from "@hamper/domain/orders/order";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, desc, eq, gt, inArray, type SQL } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { connectedChannels } from "./dispatch.ts";
import { hasEmail } from "./enclose-invoices.ts";
import { hasStopped, hasStoppedHere } from "./message-switch.ts";
import { messages } from "./tables.ts";

export async function orderMessages(
  installation: Installation,
  partnerId: string,
  orderId: string,
): Promise<OrderMessages> {
  const { db } = installation;
  const order = await findOrder(db, partnerId, orderId);
  const newest = await newestMessages(db, eq(messages.orderId, order.id), 200);
  return {
    stopped: await hasStopped(db, order),
    stoppedHere: await hasStoppedHere(db, order),
    canEmail: hasEmail(installation),
    messages: newest.reverse(),
  };
}

export async function messagingStatus(
  { db, config, now }: Installation,
  partnerId: string,
): Promise<MessagingStatus> {
  const undelivered = and(
    eq(messages.partnerId, partnerId),
    inArray(messages.status, undeliveredStatuses),
    gt(messages.createdAt, new Date(now().getTime() - 7 * dayMs)),
  );
  return {
    connected: connectedChannels(config),
    trial: config.trial,
    undelivered: await newestMessages(db, undelivered, 20),
  };
}

async function newestMessages(db: Database, where: SQL | undefined, limit: number): Promise<MessageView[]> {
  const rows = await db
    .select({
      message: messages,
      order: { id: orders.id, number: orders.number },
      colleague: { firstName: people.firstName, lastName: people.lastName },
    })
    .from(messages)
    .leftJoin(orders, eq(orders.id, messages.orderId))
    .leftJoin(people, eq(people.id, messages.personId))
    .where(where)
    .orderBy(desc(messages.position))
    .limit(limit);
  return rows.map(({ message, order, colleague }) => {
    const { id, kind, channel, sentence, status, reason, providerCode, bySms, createdAt } = message;
    return {
      ...{ id, kind, channel, sentence, fate: status, reason, providerCode, bySms },
      invoiceNumbers: message.invoiceNumbers,
      order: order && { id: order.id, reference: referenceOf(order.number) },
      colleague: colleague && fullName(colleague),
      at: createdAt.toISOString(),
    };
  });
}
