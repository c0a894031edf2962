import type { MessageStatus, Reason } from "@hamper/domain/messages/message-status";
import { urlOf } from "@hamper/domain/routes/url-of";
import { and, eq, inArray } from "drizzle-orm";
import { partnerById } from "../../identity/partners/partner.ts";
import { reportSend } from "../../identity/service-reports/report-send.ts";
import { reportFailure } from "../../identity/service-reports/report-service.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { advanceMessage } from "./advance-message.ts";
import { attachInvoices } from "./attach-invoices.ts";
import { fitsCaps } from "./caps.ts";
import { composeMessage } from "./compose-message.ts";
import { connectedChannels, dispatch } from "./dispatch.ts";
import { lanesPerLaundry, messageQueues, type Sending } from "./enqueue-message.ts";
import { followLinkEmail } from "./follow-link-email.ts";
import { recordFailure, recordUndelivered } from "./record-failure.ts";
import { messages } from "./tables.ts";

export const sendMessage: Job<Sending> = {
  name: messageQueues.email,
  // These cover our own faults, such as a crash or a PDF that failed. A provider's are retried by `recordFailure`.
  options: { expireInSeconds: 90, retryLimit: 8, retryDelay: 5, retryBackoff: true },
  lanes: 6 * lanesPerLaundry,

  async run(installation, sending): Promise<void> {
    const { db, config } = installation;
    const [message] = await db
      .select()
      .from(messages)
      .where(
        and(eq(messages.id, sending.messageId), inArray(messages.status, ["queued", "retrying", "sending"])),
      );
    if (!message) return;
    const { id, partnerId, channel, status, tries } = message;
    const giveUp = async (last: MessageStatus, reason: Reason): Promise<void> => {
      await recordUndelivered(installation, message, [status], { status: last, reason });
      if (reason === "no_public_url")
        await reportFailure(installation, partnerId, channel, { trouble: reason });
    };

    // A crash cut the last try short. An email can safely go again under its id, but a text would arrive twice.
    if (status === "sending" && channel !== "email") return giveUp("unconfirmed", "no_answer");

    const partner = await partnerById(db, partnerId);
    const outgoing = connectedChannels(config).includes(channel)
      ? await composeMessage(installation, partner, message, sending)
      : "not_connected";
    if (typeof outgoing === "string") return giveUp("withheld", outgoing);
    if (status === "queued" && !(await fitsCaps(installation, message, outgoing.to)))
      return giveUp("failed", "capped");

    const sentence = message.personId ? null : outgoing.sentence;
    const attempt = await advanceMessage(db, message, [status], {
      status: "sending",
      tries: tries + 1,
      sentence,
    });
    if (!attempt) return;

    const reportPath = urlOf("POST /api/messages/:id/tries/:tries/status", { params: attempt });
    const envelope = { id, channel, reportPath };
    // Only now, because a document can join an email until it is being sent.
    const failure = await dispatch(config, partner, envelope, await attachInvoices(db, attempt, outgoing));
    if (failure) return recordFailure(installation, attempt, ["sending"], failure, sending);
    const sent = await advanceMessage(db, attempt, ["sending"], { status: "sent" });
    if (!sent) return;
    await followLinkEmail(installation, db, sent);
    await reportSend(installation, message, null);
  },
};

export const sendTextMessage: Job<Sending> = { ...sendMessage, name: messageQueues.text };
