import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { codes, verificationTokens } from "./tables.ts";

/** Removes the one-time codes sent to a number, and the proofs that they earned. */
export async function forgetCodes(
  tx: Database,
  { partnerId, phone }: { partnerId: string; phone: string },
): Promise<void> {
  for (const table of [codes, verificationTokens]) {
    await tx.delete(table).where(and(eq(table.partnerId, partnerId), eq(table.phone, phone)));
  }
}
