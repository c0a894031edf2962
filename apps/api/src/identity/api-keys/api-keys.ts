import type { NamedChannel } from "@hamper/domain/channels/channel";
import type { ApiKey, CreatedApiKey } from "@hamper/domain/partners/api-key";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, isNull } from "drizzle-orm";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint, newToken } from "../../platform/secrets/tokens.ts";
import { channelNamed } from "../channels/channel-named.ts";
import { channels, namedChannel } from "../channels/tables.ts";
import { apiKeys } from "./tables.ts";

const inUse = isNull(apiKeys.revokedAt);

export async function createApiKey(
  { db, now }: Installation,
  partnerId: string,
  name: string,
  scopes: ApiKey["scopes"] = null,
  channelName: string | null = null,
): Promise<CreatedApiKey> {
  const key = `hk_${newToken()}${newToken()}`;
  const channel = channelName === null ? null : await channelNamed(db, partnerId, channelName, now());
  const row = await db
    .insert(apiKeys)
    .values({
      partnerId,
      channelId: channel?.id,
      name,
      scopes,
      prefix: key.slice(0, 9),
      keyHash: fingerprint(key),
      createdAt: now(),
    })
    .returning()
    .then(onlyRow);
  return { ...toApiKey(row, channel), key };
}

export async function listApiKeys({ db }: Installation, partnerId: string): Promise<ApiKey[]> {
  const rows = await db
    .select({ row: apiKeys, channel: namedChannel })
    .from(apiKeys)
    .leftJoin(channels, eq(channels.id, apiKeys.channelId))
    .where(and(eq(apiKeys.partnerId, partnerId), inUse))
    .orderBy(desc(apiKeys.createdAt));
  return rows.map(({ row, channel }) => toApiKey(row, channel));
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
  const [channel = null] = row.channelId
    ? await db.select(namedChannel).from(channels).where(eq(channels.id, row.channelId))
    : [];
  return toApiKey(row, channel);
}

function toApiKey(
  { id, name, prefix, scopes, createdAt, lastUsedAt }: typeof apiKeys.$inferSelect,
  channel: NamedChannel | null,
): ApiKey {
  return {
    id,
    name,
    prefix,
    scopes,
    channel,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
