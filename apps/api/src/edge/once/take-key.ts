import { setTimeout } from "node:timers/promises";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq, lt } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { oldestKept } from "./forget-answers.ts";
import type { KeyedWrite } from "./keyed-write.ts";
import { type Answer, openAnswer, runningUntil } from "./run-with-key.ts";
import { requestKeys } from "./tables.ts";

/** Long enough to see that a server has died, and shorter than a screen waits for its answer. */
const longestWaitMs = 15_000;

/**
 * Takes the key for this request, or returns the answer that an earlier one got. A repeat waits for a first try that
 * is still running, on any server. It asks again and again, as a lock would hold a connection that the first needs.
 */
export async function takeKey(
  installation: Installation,
  write: KeyedWrite,
): Promise<Answer | "taken" | "run again"> {
  const { db, now } = installation;
  for (let waitedMs = 0; waitedMs < longestWaitMs; ) {
    if (await insertKey(installation, write)) return "taken";
    const [first] = await db.select().from(requestKeys).where(eq(requestKeys.id, write.id));
    if (first && (!first.runningUntil || first.runningUntil <= now())) return answerOf(first, write);
    const pauseMs = Math.min(20 + waitedMs / 2, 500);
    await setTimeout(pauseMs);
    waitedMs += pauseMs;
  }
  throw new Refusal("unavailable", m.first_try_running());
}

async function insertKey({ db, now }: Installation, write: KeyedWrite): Promise<boolean> {
  const { id, partnerId, requestHash } = write;
  const row = { partnerId, requestHash, runningUntil: runningUntil(now()), answer: null, createdAt: now() };
  const inserted = await db
    .insert(requestKeys)
    .values({ id, ...row })
    .onConflictDoUpdate({
      target: requestKeys.id,
      set: row,
      setWhere: lt(requestKeys.createdAt, oldestKept(now())),
    })
    .returning({ id: requestKeys.id });
  return inserted.length > 0;
}

function answerOf(first: typeof requestKeys.$inferSelect, write: KeyedWrite): Answer | "run again" {
  if (first.runningUntil && !write.repeatable) throw new Refusal("answer_lost", m.first_try_cut_off());
  if (first.requestHash !== write.requestHash) throw new Refusal("idempotency_mismatch", m.key_reused());
  if (first.answer) return openAnswer(write, first.answer);
  if (write.repeatable) return "run again";
  throw new Refusal("answer_lost", m.first_answer_erased());
}
