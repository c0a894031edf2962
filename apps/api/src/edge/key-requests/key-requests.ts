import { type KeyRequest, type RevokedKey, requestsKept } from "@hamper/domain/partners/key-request";
import { Refusal } from "@hamper/domain/refusal";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, desc, eq, gte, lt, sql } from "drizzle-orm";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { keyRequests } from "./tables.ts";

export const newestFirst = [desc(keyRequests.at), desc(keyRequests.number)];

/** All that is kept of one key's requests, whether or not it is revoked. */
export async function listKeyRequests(
  { db, now }: Installation,
  partnerId: string,
  id: string,
): Promise<KeyRequest[]> {
  if ((await db.$count(apiKeys, and(eq(apiKeys.partnerId, partnerId), eq(apiKeys.id, id)))) === 0)
    throw new Refusal("not_found", m.api_key_not_found());
  const rows = await db
    .select()
    .from(keyRequests)
    .where(and(eq(keyRequests.apiKeyId, id), gte(keyRequests.at, oldestKept(now()))))
    .orderBy(...newestFirst);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** The keys that have been tried since they were revoked, the latest first. */
export async function listRevokedKeys({ db, now }: Installation, partnerId: string): Promise<RevokedKey[]> {
  const lastTriedAt = sql`max(${keyRequests.at})`.mapWith(keyRequests.at);
  const rows = await db
    .select({ id: apiKeys.id, name: apiKeys.name, prefix: apiKeys.prefix, lastTriedAt })
    .from(apiKeys)
    .innerJoin(keyRequests, eq(keyRequests.apiKeyId, apiKeys.id))
    .where(
      and(
        eq(apiKeys.partnerId, partnerId),
        eq(keyRequests.code, "unauthenticated"),
        gte(keyRequests.at, apiKeys.revokedAt),
        gte(keyRequests.at, oldestKept(now())),
      ),
    )
    .groupBy(apiKeys.id)
    .orderBy(desc(lastTriedAt), apiKeys.id);
  return rows.map((row) => ({ ...row, lastTriedAt: row.lastTriedAt.toISOString() }));
}

export async function forgetOldRequests(db: Database, now: Date): Promise<void> {
  await db.delete(keyRequests).where(lt(keyRequests.at, oldestKept(now)));
}

function oldestKept(now: Date): Date {
  return new Date(now.getTime() - requestsKept.days * dayMs);
}
