import { fullName } from "@hamper/domain/customers/full-name";
import { entryForChannel } from "@hamper/domain/orders/for-channel";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import { and, eq, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Caller } from "../../identity/access/caller.ts";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { orderNotFound } from "./find-orders.ts";
import { orderEdits, orderEvents, orderNotes } from "./tables.ts";

const technicians = alias(people, "technician");

/** Oldest first. Names are looked up as it is read, because the history stores none. */
export async function orderHistory(
  db: Database,
  { partner, channel }: Caller,
  orderId: string,
): Promise<HistoryEntry[]> {
  const rows = await db
    .select({
      entry: orderEvents,
      words: orderNotes,
      changes: orderEdits.changes,
      keyName: apiKeys.name,
      keyChannelId: apiKeys.channelId,
      person: { firstName: people.firstName, lastName: people.lastName },
      technician: { firstName: technicians.firstName, lastName: technicians.lastName },
    })
    .from(orderEvents)
    .leftJoin(orderNotes, eq(orderNotes.eventId, orderEvents.id))
    .leftJoin(orderEdits, eq(orderEdits.eventId, orderEvents.id))
    .leftJoin(people, eq(people.id, orderEvents.actorId))
    .leftJoin(apiKeys, eq(apiKeys.id, orderEvents.actorId))
    .leftJoin(technicians, eq(technicians.id, sql`(${orderEvents.details} ->> 'technicianId')::uuid`))
    .where(and(eq(orderEvents.partnerId, partner.id), eq(orderEvents.orderId, orderId)))
    .orderBy(orderEvents.id);
  if (rows.length === 0) throw orderNotFound();

  return rows.map(({ entry, words, changes, keyName, keyChannelId, person, technician }) => {
    const whole = {
      id: entry.id,
      at: entry.at.toISOString(),
      event: entry.event,
      from_stage: entry.fromStage,
      to_stage: entry.toStage,
      actor: { kind: entry.actorKind, name: person ? fullName(person) : keyName },
      changed_by: words?.changedBy ?? "",
      note: words?.note ?? "",
      details: technician ? { ...entry.details, technicianName: fullName(technician) } : entry.details,
      changes: changes ?? [],
    };
    return channel ? entryForChannel(whole, { isItsOwn: keyChannelId === channel.id }) : whole;
  });
}
