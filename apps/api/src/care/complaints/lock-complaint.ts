import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { type ComplaintRow, complaints } from "./tables.ts";

/** The complaint, which nobody else can change until the transaction ends. */
export async function lockComplaint(tx: Database, partnerId: string, id: string): Promise<ComplaintRow> {
  const [complaint] = await tx
    .select()
    .from(complaints)
    .where(and(eq(complaints.partnerId, partnerId), eq(complaints.id, id)))
    .for("no key update");
  if (!complaint) throw complaintNotFound();
  return complaint;
}

export function complaintNotFound(): Refusal {
  return new Refusal("not_found", m.complaint_not_found());
}
