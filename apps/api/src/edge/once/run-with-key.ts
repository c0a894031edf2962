import { and, eq, isNotNull } from "drizzle-orm";
import type { FastifyBaseLogger } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { seal, unseal } from "../../platform/secrets/seal.ts";
import type { KeyedWrite } from "./keyed-write.ts";
import { requestKeys } from "./tables.ts";

export type Answer = { status: number; body: string; cookies?: string | string[] };

/** The three ways in which a first try ends. None throws: a key that is left as it is counts as cut off. */
export type FirstTry = {
  answered: (answer: Answer) => Promise<void>;
  refused: () => Promise<void>;
  /** Nobody knows whether its work was committed, so it must not be run again. */
  failed: () => Promise<void>;
};

const renewEveryMs = 3000;

export function runningUntil(now: Date): Date {
  return new Date(now.getTime() + 4 * renewEveryMs);
}

/** Shows other servers that the request which took this key is still being worked on, until it ends. */
export function runWithKey({ db, now }: Installation, write: KeyedWrite, log: FastifyBaseLogger): FirstTry {
  const running = and(eq(requestKeys.id, write.id), isNotNull(requestKeys.runningUntil));
  const warn = (err: unknown): void => log.warn({ err }, "A request's key could not be updated");
  const set = (values: Partial<typeof requestKeys.$inferSelect>): Promise<unknown> =>
    db.update(requestKeys).set(values).where(running).catch(warn);
  const renewal = setInterval(() => set({ runningUntil: runningUntil(now()) }), renewEveryMs).unref();

  async function end(statement: Promise<unknown>): Promise<void> {
    clearInterval(renewal);
    await statement;
  }

  return {
    answered: (answer) =>
      end(set({ runningUntil: null, answer: seal(write.secret, JSON.stringify(answer)) })),
    refused: () => end(db.delete(requestKeys).where(running).catch(warn)),
    failed: () => end(set({ runningUntil: new Date(0) })),
  };
}

export function openAnswer({ secret }: KeyedWrite, sealed: string): Answer {
  return JSON.parse(unseal(secret, sealed));
}
