import { afterTaps } from "@hamper/domain/stops/after-taps";
import type { Round, Stop } from "@hamper/domain/stops/stop";
import type { Tap } from "@hamper/domain/stops/tap";
import { isUnanswered, newKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { hoursSince } from "../timing.ts";

export type Driver = Person & {
  id: string;
  lateShare: number;
  /** When they mean to leave for each stop. */
  departures: Map<string, number>;
  /** What the phone last heard, and the taps that it has yet to get an answer for. */
  phone: { round?: Round; unsent: Tap[] };
};

/** The stops as the phone shows them, with or without signal. */
export async function readStops(me: Driver): Promise<Stop[]> {
  await synchronise(me);
  return afterTaps(me.phone.round?.stops ?? [], me.phone.unsent, 0);
}

export function tap(
  me: Driver,
  { orderId, leg, attempt }: Pick<Stop, "orderId" | "leg" | "attempt">,
  deed: Tap["deed"],
): Promise<void> {
  me.phone.unsent.push({
    id: newKey(me.random),
    orderId,
    leg,
    attempt,
    deed,
    tappedAt: me.clock.now().getTime(),
  });
  return synchronise(me);
}

/** Sends the taps in order. One that goes unanswered waits for signal, with all those behind it. */
async function synchronise(me: Driver): Promise<void> {
  const { api, phone, clock } = me;
  try {
    for (const unsent of [...phone.unsent]) {
      const body = { ...unsent, technicianId: me.id, sentAt: clock.now().getTime() };
      phone.round = (await api("POST /api/taps", { body })).round;
      phone.unsent.shift();
    }
    if (!phone.round || hoursSince(me, phone.round.now) * 60 >= me.plan.habits.officeRoundMinutes)
      phone.round = await api("GET /api/stops");
  } catch (error) {
    if (isUnanswered(error)) return;
    phone.unsent.shift();
    throw error;
  }
}
