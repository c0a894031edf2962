import type { Database } from "../../platform/database/database.ts";
import { branches } from "./tables.ts";

/** A partner's first branch shares its id, so that a booking need not look it up. */
export function firstBranchId(partner: { id: string }): string {
  return partner.id;
}

export async function addFirstBranch(tx: Database, partner: { id: string }): Promise<void> {
  await tx.insert(branches).values({ id: firstBranchId(partner), partnerId: partner.id });
}
