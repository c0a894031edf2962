import { isToldByChannel } from "@hamper/domain/channels/channel";
import { fullName } from "@hamper/domain/customers/full-name";
import { addressOn, choosesWhatsapp } from "@hamper/domain/messages/channels";
import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import type { WhatsappOptIn } from "@hamper/domain/messages/whatsapp-opt-in";
import { and, desc, eq, not, type SQL, sql } from "drizzle-orm";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { people } from "../../identity/people/tables.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { whatsappOptIns as optIns } from "./tables.ts";

/** Customers are asked only by a laundry that sends something by WhatsApp, or in a trial shows that it would. */
export function usesWhatsapp({ trial, twilio }: Config, { settings }: Partner): boolean {
  return (trial || Boolean(twilio?.whatsapp)) && choosesWhatsapp(settings.messageChannels);
}

export async function hasOptedIn(db: Database, order: StoredOrder): Promise<boolean> {
  const [newest] = await db.select().from(optIns).where(answersOf(order)).orderBy(desc(optIns.id)).limit(1);
  return newest?.optedIn ?? false;
}

export async function readOptIn(
  { db, config }: Installation,
  partner: Partner,
  order: StoredOrder,
): Promise<WhatsappOptIn> {
  const rows = await db
    .select({
      answer: optIns,
      person: { firstName: people.firstName, lastName: people.lastName },
      keyName: apiKeys.name,
    })
    .from(optIns)
    .leftJoin(people, eq(people.id, optIns.actorId))
    .leftJoin(apiKeys, eq(apiKeys.id, optIns.actorId))
    .where(answersOf(order))
    .orderBy(desc(optIns.id))
    .limit(20);
  const records = rows.map(({ answer: { optedIn, businessName, at, actorKind }, person, keyName }) => ({
    ...{ optedIn, businessName, at: at.toISOString() },
    actor: { kind: actorKind, name: person ? fullName(person) : keyName },
  }));
  const hasSay =
    mayBeMessaged(order) && !isToldByChannel(order) && addressOn("whatsapp", order.contact) !== null;
  return { optedIn: records[0]?.optedIn ?? false, offered: hasSay && usesWhatsapp(config, partner), records };
}

/** An answer that came through a channel holds for that channel's orders alone, and a channel sees no other. */
function answersOf({ customerId, channelId }: StoredOrder): SQL | undefined {
  const isAlike = sql`(select ${orders.channelId} from ${orders} where ${orders.id} = ${optIns.orderId}) is not distinct from ${channelId}::uuid`;
  return and(eq(optIns.customerId, customerId), not(optIns.pending), isAlike);
}
