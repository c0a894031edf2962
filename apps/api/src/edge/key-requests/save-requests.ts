import { firstFailureStatus, requestsKept } from "@hamper/domain/partners/key-request";
import { and, eq, gte, inArray, notInArray, type SQL } from "drizzle-orm";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { newestFirst } from "./key-requests.ts";
import { keyRequests, type NotedRequest } from "./tables.ts";

/** `batch` is by each key's fingerprint. The requests of a key that never existed are dropped. */
export async function saveRequests(db: Database, batch: Map<string, NotedRequest[]>): Promise<void> {
  const keys = await db
    .select({ apiKeyId: apiKeys.id, keyHash: apiKeys.keyHash })
    .from(apiKeys)
    .where(inArray(apiKeys.keyHash, [...batch.keys()]));
  for (const { apiKeyId, keyHash } of keys) {
    const rows = (batch.get(keyHash) ?? []).map((noted) => ({ ...noted, apiKeyId }));
    await db.transaction(async (tx) => {
      // Two servers that trimmed one key's rows at once could each wait for the other.
      await lockUntilCommit(tx, `requests of ${apiKeyId}`);
      await tx.insert(keyRequests).values(rows);
      await trim(tx, apiKeyId);
    });
  }
}

async function trim(tx: Database, apiKeyId: string): Promise<void> {
  const itsOwn = eq(keyRequests.apiKeyId, apiKeyId);
  const notAmongNewest = (count: number, where?: SQL): SQL =>
    notInArray(
      keyRequests.id,
      tx
        .select({ id: keyRequests.id })
        .from(keyRequests)
        .where(and(itsOwn, where))
        .orderBy(...newestFirst)
        .limit(count),
    );
  const failed = gte(keyRequests.status, firstFailureStatus);
  await tx
    .delete(keyRequests)
    .where(and(itsOwn, notAmongNewest(requestsKept.newest), notAmongNewest(requestsKept.failures, failed)));
}
