import { m } from "@hamper/messages";
import type { OrderedService } from "../catalogue/ordered-service.ts";
import { type Leg, newLeg } from "../orders/leg.ts";
import { Refusal } from "../refusal.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { readWindow } from "../scheduling/read-window.ts";
import { type Slot, slotOf } from "../scheduling/slot.ts";
import { anyTime } from "../time/describe-time.ts";
import { addDays, daysBetween, dubaiDate, dubaiInstant } from "../time/dubai-time.ts";
import type { Particulars } from "./old-order.ts";

const maxDaysAhead = 366;

/** None of our drivers fetched it, so its pickup is a counter's, and done. Its promise may have passed. */
export function carriedLegs(
  { receivedDate, promisedDate, promisedTime, collects }: Particulars,
  services: OrderedService[],
  now: Date,
): Record<LegKind, Leg> {
  const today = dubaiDate(now);
  const received = receivedDate ?? (promisedDate && promisedDate < today ? promisedDate : today);
  const promised = promisedDate ?? addDays(received, Math.max(...services.map((one) => one.turnaroundDays)));
  const window = readWindow(promisedTime || anyTime);
  if (received > today) throw new Refusal("invalid", m.switch_received_in_future(), "receivedDate");
  if (promised < received) throw new Refusal("invalid", m.switch_promised_too_early(), "promisedDate");
  if (daysBetween(today, promised) > maxDaysAhead)
    throw new Refusal("invalid", m.switch_promised_too_late(), "promisedDate");
  if (!window)
    throw new Refusal("invalid", m.window_unreadable({ text: promisedTime ?? "" }), "promisedTime");

  const pickup = carriedLeg("pickup", "counter", slotOf(received, anyTime));
  return {
    pickup: { ...pickup, outcome: "completed", finishedAt: dubaiInstant(received) },
    delivery: carriedLeg("delivery", collects ? "counter" : "van", { date: promised, ...window }),
  };
}

function carriedLeg(kind: LegKind, mode: Leg["mode"], slot: Slot): Leg {
  return { ...newLeg(kind, "in-person", slot), mode, carriedOver: true };
}
