import { afterTaps } from "@hamper/domain/stops/after-taps";
import type { Round, Stop } from "@hamper/domain/stops/stop";
import type { Tap } from "@hamper/domain/stops/tap";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { isRefusal, isUnanswered, newKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { hoursSince } from "../timing.ts";
import { tokenIn } from "../token-in.ts";

export type Driver = Person & {
  id: string;
  employer: Person;
  lateShare: number;
  /** When they mean to leave for each stop. */
  departures: Map<string, number>;
  /** What the phone last heard, and the taps that it has yet to get an answer for. */
  phone: { round?: Round; unsent: Tap[]; offlineUntilMs: number };
};

/** With a link that the owner sends them. */
export async function signInDriver({ api, id, employer }: Driver): Promise<void> {
  const { url } = await employer.api("POST /api/technicians/:id/link", { params: { id } });
  await api("POST /api/access-link/sign-in", { body: { token: tokenIn(url) } });
}

export function goOffline({ phone, clock }: Driver, minutes: number): void {
  phone.offlineUntilMs = clock.now().getTime() + minutes * minuteMs;
}

/** The stops as the phone shows them, with or without signal. */
export async function readStops(me: Driver): Promise<Stop[]> {
  await synchronise(me);
  return afterTaps(me.phone.round?.stops ?? [], me.phone.unsent, 0);
}

/** Returns the tap's id. */
export async function tap(
  me: Driver,
  { orderId, leg, attempt }: Pick<Stop, "orderId" | "leg" | "attempt">,
  deed: Tap["deed"],
): Promise<string> {
  const id = newKey(me.random);
  me.phone.unsent.push({ id, orderId, leg, attempt, deed, tappedAt: me.clock.now().getTime() });
  await synchronise(me);
  return id;
}

/** Sends the taps in order. One that finds no signal or no sign-in waits, with all those behind it. */
async function synchronise(me: Driver): Promise<void> {
  const { api, phone, clock } = me;
  if (clock.now().getTime() < phone.offlineUntilMs) return;
  try {
    for (const unsent of [...phone.unsent]) {
      phone.round = await send(me, unsent);
      phone.unsent.shift();
    }
    if (!phone.round || hoursSince(me, phone.round.now) * 60 >= me.plan.habits.officeRoundMinutes)
      phone.round = await api("GET /api/stops");
  } catch (error) {
    if (isUnanswered(error) || isRefusal(error, "unauthenticated")) return;
    phone.unsent.shift();
    throw error;
  }
}

/** What cannot be applied still happened, so it goes to the office as a claim. */
async function send({ api, id, clock }: Driver, unsent: Tap): Promise<Round> {
  const body = { ...unsent, technicianId: id, sentAt: clock.now().getTime() };
  const { round } = await api("POST /api/taps", { body }).catch((error) => {
    if (!isRefusal(error, "invalid", "not_found")) throw error;
    return api("POST /api/claims", { body });
  });
  return round;
}
