import { randomUUID } from "node:crypto";
import type { Problem } from "@hamper/domain/messages/problems";
import type { Database } from "../../platform/database/database.ts";
import { awaitingReport, type StoredCode } from "./stored-code.ts";
import { codes } from "./tables.ts";

/** Trouble with WhatsApp is no reason to skip verification. A fraud block holds for SMS too. */
export function fallsBack({ channel }: StoredCode, problem: Problem): boolean {
  return channel === "whatsapp" && problem !== "fraud_block";
}

/** Hands a WhatsApp code over to SMS. Of all who learn that it failed, only the first is given the row to send. */
export async function claimForSms(
  db: Database,
  { sendId }: StoredCode,
  changes: Partial<StoredCode> = {},
): Promise<StoredCode | undefined> {
  const [claimed] = await db
    .update(codes)
    .set({ ...changes, channel: "sms", sendId: randomUUID() })
    .where(awaitingReport(sendId))
    .returning();
  return claimed;
}
