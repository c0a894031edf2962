import type { RefusalCode } from "@hamper/domain/refusal";
import { type ApiRequest, assertSuccess, type Client, createClient } from "@hamper/domain/routes/client";
import { withQuery } from "@hamper/domain/routes/url-of";
import type { Random } from "@hamper/domain/solver/random";
import type { Clock } from "../time/clock.ts";
import type { Network, Role, Sender } from "./network.ts";
import type { LaundryPlan } from "./plan.ts";

/** All that people are given. With the same seed and the same answers, they do the same things. */
export type Surroundings = {
  random: Random;
  clock: Clock;
  network: Network;
  report: (step: Step) => void;
  /** The token that a customer was given in place of each that a correction killed. */
  newLinks: Map<string, string>;
  /** A customer's phone. Without one, they use the code that a trial shows. */
  codeSentTo?: (phone: string) => string;
  /** In the demo, nobody needs to type a password again. */
  signsInByClick?: boolean;
  /** Stripe's own form and page. Without them, nobody pays online. */
  stripe?: { typeCard: (clientSecret: string) => void; payCheckout: (url: string) => void };
};

/** One errand, and what came of it. */
export type Step = {
  who: Sender;
  errand: string;
  about: string;
  outcome: "done" | "unreachable" | RefusalCode;
};

export type Laundry = Surroundings & { plan: LaundryPlan };

export type Person = Laundry & {
  who: Sender;
  api: Client;
  /** Follows a link to a file. */
  download: (path: string) => Promise<void>;
  /** The choices that they have made already, each of which comes up once. */
  decided: Set<string>;
};

/** Someone with a browser of their own, which keeps its cookies; or a program with a key. */
export function newPerson(laundry: Laundry, role: Role, name: string, key?: string): Person {
  const { random, network, plan } = laundry;
  const who = { name, role, laundry: plan.slug };
  const remoteAddress = `10.${random.below(256)}.${random.below(256)}.${random.below(256)}`;
  const jar = new Map<string, string>();

  async function send(request: ApiRequest): Promise<unknown> {
    const url = role === "customer" ? withQuery(request.url, { partner: plan.slug }) : request.url;
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const headers = { ...request.headers, ...(key ? { authorization: `Bearer ${key}` } : { cookie }) };
    const answer = await network({ ...request, url, headers, from: who, remoteAddress });
    for (const { name, value } of answer.cookies) jar.set(name, value);
    return answer.json;
  }

  async function download(path: string): Promise<void> {
    const refusal = await send({ method: "GET", url: path, headers: {} });
    if (refusal) assertSuccess(refusal);
  }

  return { ...laundry, who, api: createClient(send), download, decided: new Set() };
}
