import {
  isReplacedBySms,
  type MessageStatus,
  type Reason,
  statusAfter,
} from "@hamper/domain/messages/message-status";
import { eq } from "drizzle-orm";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { SendFailure } from "../../platform/providers/send-failure.ts";
import { type Attempt, advanceMessage } from "./advance-message.ts";
import { askToCallInstead } from "./ask-to-call.ts";
import type { LinkDetails } from "./compose-message.ts";
import { enqueueMessage } from "./enqueue-message.ts";
import { followLinkEmail } from "./follow-link-email.ts";
import { type Message, messages } from "./tables.ts";

type Undelivered = {
  status: MessageStatus;
  reason: Reason;
  providerCode?: string | null;
  retryInSeconds?: number;
};

/** A provider did not take a message, or did not deliver it. */
export async function recordFailure(
  installation: Installation,
  attempt: Attempt,
  from: MessageStatus[],
  failure: SendFailure,
  link?: LinkDetails,
): Promise<void> {
  const { problem: reason, code: providerCode } = failure;
  const undelivered = { ...statusAfter(failure, attempt.tries), reason, providerCode };
  const message = await recordUndelivered(installation, attempt, from, undelivered, link);
  if (message) await reportSend(installation, message, failure);
}

/** Only whoever moves the message queues its retry or its SMS, so each is queued once. */
export function recordUndelivered(
  installation: Installation,
  attempt: Attempt,
  from: MessageStatus[],
  { retryInSeconds, ...changes }: Undelivered,
  link: LinkDetails = {},
): Promise<Message | undefined> {
  return installation.db.transaction(async (tx) => {
    const message = await advanceMessage(tx, attempt, from, changes);
    if (!message) return;
    await followLinkEmail(installation, tx, message);
    await askToCallInstead(installation, tx, message);
    if (retryInSeconds)
      await enqueueMessage(installation, tx, message, { ...link, afterSeconds: retryInSeconds });
    // An SMS holds no link, which is all that a new link's message is for.
    const needsSms = message.channel === "whatsapp" && !message.bySms && message.kind !== "new_link";
    if (needsSms && isReplacedBySms(changes.status, changes.reason))
      await sendBySms(installation, tx, message);
    return message;
  });
}

async function sendBySms(installation: Installation, tx: Database, message: Message): Promise<void> {
  const { id, partnerId, orderId, eventId, kind, sentence, createdAt } = message;
  await tx.update(messages).set({ bySms: true }).where(eq(messages.id, id));
  const sms = await tx
    .insert(messages)
    .values({ partnerId, orderId, eventId, kind, sentence, createdAt, channel: "sms", status: "queued" })
    .returning()
    .then(onlyRow);
  await enqueueMessage(installation, tx, sms);
}
