import type { Obstacle } from "@hamper/domain/embedding/obstacles";
import type { BookingInput } from "@hamper/domain/orders/booking-request";
import { ApiError } from "@hamper/domain/routes/client";
import { Random } from "@hamper/domain/solver/random";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Laundry, Person } from "../person.ts";

const site = "https://www.laundry.example";
const instagram = {
  utm_source: "instagram",
  utm_medium: "paid",
  utm_campaign: "first-order",
  fbclid: "IwAR0",
};
const googleAd = { gclid: "Cj0KCQ", referrer: "https://www.google.com/", site };
const search = { referrer: "https://www.google.com/", site };
const flyer = { utm_source: "flyer", utm_medium: "print", utm_campaign: "marina-towers" };

/** Adverts bring more people who only look. */
const bookersLinks = [{}, {}, { site }, search, search, googleAd, googleAd, instagram, flyer];
const leaversLinks = [{}, { site }, search, googleAd, googleAd, instagram, instagram, instagram];

const lastSteps = [1, 1, 1, 1, 1, 2, 2, 3, 4, 4, 4, 5, 6];
const obstaclesAt: Record<number, Obstacle> = { 2: "no_slot", 5: "price_changed", 6: "code_failed" };

const [iPhone, android] = ["(iPhone) Mobile/15E148", "(Linux; Android 15) Mobile Safari"];
const browsers = [iPhone, iPhone, iPhone, android, android, "(Windows NT 10.0)", "(Macintosh)", "(iPad)"];

/** The same surroundings, reached from some phone or computer. */
export function onSomeDevice(laundry: Laundry): Laundry {
  const browser = { "user-agent": `Mozilla/5.0 ${diceOf(laundry, 0).pick(browsers)}` };
  return {
    ...laundry,
    network: (sent) => laundry.network({ ...sent, headers: { ...sent.headers, ...browser } }),
  };
}

/** Comes by some link and is counted through the form, as are a few others who leave it. */
export async function visitForm(draft: BookingInput, me: Person): Promise<BookingInput> {
  const dice = diceOf(me, 1);
  const attribution = dice.pick(bookersLinks);
  if (dubaiDate(me.clock.now()) < (me.plan.habits.visitsFrom ?? "")) return { ...draft, attribution };

  const form = { flow: draft.flow ?? "seven-step", language: draft.locale ?? "en" };
  const count = (news: { attribution: object; step: number; obstacle?: Obstacle }): Promise<unknown> =>
    me.api("POST /api/funnel/progress", { body: { ...form, ...news } }).catch(unlessLost);
  for (let leavers = dice.below(5); leavers > 0; leavers--) {
    const step = dice.pick(lastSteps);
    const obstacle = dice.chance(0.4) ? obstaclesAt[step] : undefined;
    await count({ attribution: dice.pick(leaversLinks), step, obstacle });
  }
  const obstacle = dice.chance(0.05) ? "code_failed" : undefined;
  await count({ attribution, step: 6, obstacle });
  return { ...draft, attribution, visit: { obstacles: obstacle ? [obstacle] : [] } };
}

/** Dice of their own, so that how people come changes nothing of what they book. */
function diceOf({ clock }: Laundry, use: number): Random {
  const dice = new Random((clock.now().getTime() / 1000 + use) % 2 ** 31);
  // Near seeds start alike.
  dice.fraction();
  return dice;
}

/** A count is never sent again. */
function unlessLost(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
