import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, isNull } from "drizzle-orm";
import type { Config } from "../../platform/config/config.ts";
import type { Database } from "../../platform/database/database.ts";
import { apiKeys } from "../api-keys/tables.ts";
import { hasOwner } from "../people/has-owner.ts";

/** Nobody could ever see a booking at a live laundry with no owner and no key, such as one served from the wrong directory. */
export async function checkInBusiness(db: Database, { trial }: Config, partnerId: string): Promise<void> {
  if (trial) return;
  if (await hasOwner(db, partnerId)) return;
  if (await db.$count(apiKeys, and(eq(apiKeys.partnerId, partnerId), isNull(apiKeys.revokedAt)))) return;
  throw new Refusal("conflict", m.hosting_not_set_up());
}
