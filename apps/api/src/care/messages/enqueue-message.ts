import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { sendOptions } from "../../platform/jobs/job.ts";
import type { LinkDetails } from "./compose-message.ts";
import type { Message } from "./tables.ts";

export type Sending = { messageId: string; partnerId?: string; lane?: string } & LinkDetails;

/** Texts have a queue of their own, so that however long Twilio hangs, no email waits for it. */
export const messageQueues = { email: "send-message", text: "send-text" };

/** A laundry's burst leaves four at a time, and if all four stall, the other laundries' lanes are free. */
export const lanesPerLaundry = 4;

/** Puts a message in its queue. An order keeps to one lane, so its messages leave in order. */
export async function enqueueMessage(
  { queue }: Installation,
  tx: Database,
  { id, partnerId, orderId, channel }: Message,
  { afterSeconds = 0, sealedUrl, locale }: LinkDetails & { afterSeconds?: number } = {},
): Promise<void> {
  const name = channel === "email" ? messageQueues.email : messageQueues.text;
  const lane = `${partnerId} ${Number.parseInt((orderId ?? id).slice(0, 2), 16) % lanesPerLaundry}`;
  const sending: Sending = { messageId: id, partnerId, lane, sealedUrl, locale };
  await queue.send(name, sending, { ...sendOptions(tx, sending), startAfter: afterSeconds });
}
