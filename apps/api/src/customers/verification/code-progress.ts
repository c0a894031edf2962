import type { CodeProgress } from "@hamper/domain/customers/verification";
import { isOutage } from "@hamper/domain/messages/problems";
import { and, eq } from "drizzle-orm";
import { nothingHere } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { refusalAfter } from "./code-refusals.ts";
import { problemOf } from "./stored-code.ts";
import { codes } from "./tables.ts";

/** What has become of a code since it was sent, for the customer who is waiting for it. */
export async function codeProgress(
  { db }: Installation,
  partnerId: string,
  id: string,
): Promise<CodeProgress> {
  const [stored] = await db
    .select()
    .from(codes)
    .where(and(eq(codes.partnerId, partnerId), eq(codes.id, id)));
  if (!stored) throw nothingHere();
  const { channel, outcome } = stored;
  const problem = problemOf(stored);
  if (!problem) return { channel, state: outcome ? "delivered" : "on_its_way", error: null };
  return isOutage(problem)
    ? { channel, state: "outage", error: null }
    : { channel, state: "failed", error: refusalAfter(problem).message };
}
