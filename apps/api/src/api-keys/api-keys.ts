import type { ApiKey, CreatedApiKey } from "@hamper/domain/partners/api-key";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, isNull } from "drizzle-orm";
import { onlyRow } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { toPartner } from "../partners/partner.ts";
import { partners } from "../partners/tables.ts";
import { fingerprint, newToken } from "../secrets/tokens.ts";
import { apiKeys } from "./tables.ts";

const inUse = isNull(apiKeys.revokedAt);

export async function createApiKey(
  { db, now }: Installation,
  partnerId: string,
  name: string,
): Promise<CreatedApiKey> {
  const key = `hk_${newToken()}${newToken()}`;
  const row = await db
    .insert(apiKeys)
    .values({ partnerId, name, prefix: key.slice(0, 9), keyHash: fingerprint(key), createdAt: now() })
    .returning()
    .then(onlyRow);
  return { ...toApiKey(row), key };
}

export async function listApiKeys({ db }: Installation, partnerId: string): Promise<ApiKey[]> {
  const rows = await db
    .select()
    .from(apiKeys)
    .where(and(eq(apiKeys.partnerId, partnerId), inUse))
    .orderBy(desc(apiKeys.createdAt));
  return rows.map(toApiKey);
}

export async function revokeApiKey(
  { db, now }: Installation,
  partnerId: string,
  id: string,
): Promise<ApiKey> {
  const [row] = await db
    .update(apiKeys)
    .set({ revokedAt: now() })
    .where(and(eq(apiKeys.partnerId, partnerId), eq(apiKeys.id, id), inUse))
    .returning();
  if (!row) throw new Refusal("not_found", m.api_key_not_found());
  return toApiKey(row);
}

export async function keyHolder({ db }: Installation, key: string): Promise<Caller | undefined> {
  const [row] = await db
    .select({ id: apiKeys.id, partner: partners })
    .from(apiKeys)
    .innerJoin(partners, eq(partners.id, apiKeys.partnerId))
    .where(and(eq(apiKeys.keyHash, fingerprint(key)), inUse));
  return row && { partner: toPartner(row.partner), actor: { kind: "api_key", id: row.id } };
}

function toApiKey({ id, name, prefix, createdAt }: typeof apiKeys.$inferSelect): ApiKey {
  return { id, name, prefix, createdAt: createdAt.toISOString() };
}
