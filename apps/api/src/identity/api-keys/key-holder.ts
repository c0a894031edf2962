import type { Scope } from "@hamper/domain/partners/scopes";
import { Refusal } from "@hamper/domain/refusal";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, isNull, lte, or, sql } from "drizzle-orm";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { type Caller, lacksScope } from "../access/caller.ts";
import { channels, salesChannel } from "../channels/tables.ts";
import { toPartner } from "../partners/partner.ts";
import { partners } from "../partners/tables.ts";
import { apiKeys } from "./tables.ts";

const findKey = prepared((db) =>
  db
    .select({
      id: apiKeys.id,
      scopes: apiKeys.scopes,
      lastUsedAt: apiKeys.lastUsedAt,
      partner: partners,
      channel: salesChannel,
    })
    .from(apiKeys)
    .innerJoin(partners, eq(partners.id, apiKeys.partnerId))
    .leftJoin(channels, eq(channels.id, apiKeys.channelId))
    .where(and(eq(apiKeys.keyHash, sql.placeholder("keyHash")), isNull(apiKeys.revokedAt))),
);

/** Whose key this is. Refuses one that is unknown, revoked, or limited to other scopes. */
export async function keyHolder(
  installation: Installation,
  key: string,
  scope: Scope | null,
): Promise<Caller> {
  const [row] = await findKey(installation.db, { keyHash: fingerprint(key) });
  if (!row) throw new Refusal("unauthenticated", m.access_key_unknown());
  await noteUse(installation, row.id, row.lastUsedAt);
  if (scope && lacksScope(row, scope)) throw new Refusal("forbidden", m.keys_scope_missing({ scope }));
  return {
    partner: toPartner(row.partner),
    actor: { kind: "api_key", id: row.id },
    scopes: row.scopes,
    channel: row.channel,
  };
}

/** Kept to the minute, so that a busy key's requests do not each write to its row. */
async function noteUse({ db, now }: Installation, id: string, lastUsedAt: Date | null): Promise<void> {
  const minuteAgo = new Date(now().getTime() - minuteMs);
  if (lastUsedAt && lastUsedAt > minuteAgo) return;
  await db
    .update(apiKeys)
    .set({ lastUsedAt: now() })
    .where(and(eq(apiKeys.id, id), or(isNull(apiKeys.lastUsedAt), lte(apiKeys.lastUsedAt, minuteAgo))));
}
