import type { ApiKey, CreatedApiKey } from "@hamper/domain/partners/api-key";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, isNull } from "drizzle-orm";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint, newToken } from "../../platform/secrets/tokens.ts";
import { apiKeys } from "./tables.ts";

const inUse = isNull(apiKeys.revokedAt);

export async function createApiKey(
  { db, now }: Installation,
  partnerId: string,
  name: string,
  scopes: ApiKey["scopes"] = null,
): Promise<CreatedApiKey> {
  const key = `hk_${newToken()}${newToken()}`;
  const row = await db
    .insert(apiKeys)
    .values({ partnerId, name, scopes, prefix: key.slice(0, 9), keyHash: fingerprint(key), createdAt: now() })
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

function toApiKey({ id, name, prefix, scopes, createdAt, lastUsedAt }: typeof apiKeys.$inferSelect): ApiKey {
  return {
    id,
    name,
    prefix,
    scopes,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
