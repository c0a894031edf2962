import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { describeInstant, describeSlot } from "../time/describe-time.ts";
import { daysBetween, dubaiDate } from "../time/dubai-time.ts";
import type { LegKind } from "./leg-kind.ts";
import { firstOpenHour, isOpenFor, type OpeningHours } from "./opening-hours.ts";
import { type Slot, slotEnd, slotStart, windowText } from "./slot.ts";
import { earliestPickup } from "./turnaround.ts";

const publicHorizonDays = 60;

/** A delivery's horizon leaves room for the slowest service after the last pickup. */
const horizonDays: Record<LegKind, number> = { pickup: publicHorizonDays, delivery: 2 * publicHorizonDays };

export type SlotRules = {
  calendar: OpeningHours;
  now: Date;
  /** When the lead time is judged: the customer's first code request, or else now. */
  chosenAt: Date;
  /** Staff and API keys may book further ahead than the public. */
  trusted: boolean;
  /** Staff who have seen the warning may book inside the lead time, or when closed or full. */
  override: boolean;
};

/** Refuses a slot that cannot be promised. Capacity is checked where it is taken. */
export function checkSlot(
  kind: LegKind,
  slot: Slot,
  { calendar, now, chosenAt, trusted, override }: SlotRules,
): void {
  const field = `${kind}Details`;
  if (slotEnd(slot) <= now) {
    if (kind === "pickup" && slot.date === dubaiDate(now) && !override) throw tooSoon(calendar, now);
    throw new Refusal("too_soon", m.slot_past(), `${field}.date`);
  }
  if (!trusted && daysBetween(dubaiDate(now), slot.date) > horizonDays[kind]) {
    throw new Refusal("invalid", m.slot_too_far({ days: horizonDays[kind] }), `${field}.date`);
  }
  if (override) return;
  if (!isOpenFor(calendar, slot)) {
    const message = m.slot_closed({ slot: describeSlot(slot.date, windowText(slot), now, slot.evening) });
    throw new Refusal("slot_closed", message, `${field}.time`);
  }
  if (kind === "pickup" && slotStart(slot) < earliestPickup(chosenAt)) throw tooSoon(calendar, now);
}

function tooSoon(calendar: OpeningHours, now: Date): Refusal {
  const earliest = describeInstant(firstOpenHour(calendar, earliestPickup(now)), now);
  return new Refusal("too_soon", m.slot_lead_time({ earliest }), "pickupDetails.time");
}

export function checkSequence(pickup: Slot, delivery: Slot): void {
  if (slotStart(delivery) < slotEnd(pickup)) {
    throw new Refusal("invalid", m.delivery_before_pickup(), "deliveryDetails.date");
  }
}
