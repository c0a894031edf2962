import { type Fate, fateAfter, type Reason } from "@hamper/domain/messages/fates";
import { and, eq, inArray } from "drizzle-orm";
import type { Installation } from "../installation.ts";
import { enqueue, type Job } from "../jobs/job.ts";
import { announce } from "../live/announce.ts";
import { partnerById } from "../partners/partner.ts";
import type { SendFailure } from "../providers/send-failure.ts";
import { fitsCaps } from "./caps.ts";
import { composeMessage, type LinkDetails } from "./compose-message.ts";
import { connectedChannels, dispatch } from "./dispatch.ts";
import { type Message, messages } from "./tables.ts";

export type Sending = { messageId: string } & LinkDetails;

export const sendMessage: Job<Sending> = {
  name: "send-message",
  // These cover our own faults, such as a crash. A provider's are retried by `recordFailure`.
  options: { expireInSeconds: 90, retryLimit: 8, retryDelay: 5, retryBackoff: true },

  async run(installation, sending): Promise<void> {
    const { db, config } = installation;
    const [message] = await db
      .select()
      .from(messages)
      .where(
        and(eq(messages.id, sending.messageId), inArray(messages.fate, ["queued", "retrying", "sending"])),
      );
    if (!message) return;
    const { id, channel, fate, tries } = message;
    const giveUp = async (last: Fate, reason: Reason): Promise<void> => {
      await moveOn(installation, message, [fate], { fate: last, reason });
    };

    // A crash cut the last try short. An email can safely go again under its id, but a text would arrive twice.
    if (fate === "sending" && channel !== "email") return giveUp("unconfirmed", "no_answer");

    const partner = await partnerById(db, message.partnerId);
    const outgoing = connectedChannels(config).includes(channel)
      ? await composeMessage(installation, partner, message, sending)
      : "not_connected";
    if (typeof outgoing === "string") return giveUp("withheld", outgoing);
    if (fate === "queued" && !(await fitsCaps(installation, message, outgoing.to)))
      return giveUp("failed", "capped");

    const attempt = { ...message, tries: tries + 1 };
    const sentence = message.personId ? null : outgoing.sentence;
    const claim = { fate: "sending", tries: attempt.tries, sentence } as const;
    if (!(await moveOn(installation, message, [fate], claim))) return;

    const statusCallback = config.trial ? undefined : config.origin + statusPath(attempt);
    const failure = await dispatch(config, partner, { id, channel, statusCallback }, outgoing);
    if (failure) await recordFailure(installation, attempt, ["sending"], failure, sending);
    else await moveOn(installation, attempt, ["sending"], { fate: "sent" });
  },
};

type Attempt = Pick<Message, "id" | "tries">;

export function statusPath({ id, tries }: Attempt): string {
  return `/api/messages/${id}/tries/${tries}/status`;
}

export async function recordFailure(
  installation: Installation,
  attempt: Attempt,
  from: Fate[],
  { problem, code }: SendFailure,
  sending: Sending = { messageId: attempt.id },
): Promise<void> {
  const { fate, retryInSeconds } = fateAfter(problem, attempt.tries);
  await installation.db.transaction(async (tx) => {
    const moved = await moveOn({ db: tx }, attempt, from, { fate, reason: problem, providerCode: code });
    if (moved && retryInSeconds)
      await enqueue(installation, tx, sendMessage, sending, { afterSeconds: retryInSeconds });
  });
}

/** Changes a message only if it is still at that try and fate: workers and the provider's reports race. */
export async function moveOn(
  { db }: Pick<Installation, "db">,
  { id, tries }: Attempt,
  from: Fate[],
  changes: Partial<Message>,
): Promise<boolean> {
  const [moved] = await db
    .update(messages)
    .set({ reason: null, providerCode: null, ...changes })
    .where(and(eq(messages.id, id), eq(messages.tries, tries), inArray(messages.fate, from)))
    .returning({ partnerId: messages.partnerId });
  if (moved) await announce(db, { ...moved, topic: "messages" });
  return moved !== undefined;
}
