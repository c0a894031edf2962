import { referenceOf } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { externalIdOwner, orders } from "../records/tables.ts";

/** Refuses an id that this channel, or this key if it has none, has given to another order. It waits for one that is being booked. */
export async function checkExternalId(
  tx: Database,
  { partner, actor, channel }: Caller,
  externalId: string,
): Promise<void> {
  if (actor.kind !== "api_key") return;
  const ownerId = channel?.id ?? actor.id;
  await lockUntilCommit(tx, `external id ${ownerId} ${externalId}`);
  const [other] = await tx
    .select({ number: orders.number })
    .from(orders)
    .where(
      and(
        eq(orders.partnerId, partner.id),
        eq(orders.externalId, externalId),
        sql`${externalIdOwner} = ${ownerId}`,
      ),
    );
  if (other)
    throw new Refusal("conflict", m.channel_id_taken({ reference: referenceOf(other.number) }), "externalId");
}
