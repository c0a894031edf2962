import type { Flow } from "@hamper/domain/catalogue/flow";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { openSlots } from "@hamper/domain/scheduling/open-slots";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ChosenSlot } from "../chosen-slot.ts";
import { deliveryQuestion, fetchAvailability, isOpen } from "./availability.ts";

type Chosen = { services: { id: string }[]; pickup: ChosenSlot; delivery: ChosenSlot };

/** Looks again at slots chosen a while ago, so that nobody verifies a phone for a time that has gone. */
export async function findStaleSlot(
  flow: Flow,
  { services, pickup, delivery }: Chosen,
): Promise<{ leg: LegKind; reason: string } | null> {
  // Without an answer the booking goes on: saving checks both slots again.
  const fresh = await fetchAvailability(deliveryQuestion(flow, services, pickup)).catch(() => null);
  if (!fresh) return null;
  if (!isOpen(fresh.pickup, pickup)) {
    const [first] = openSlots(fresh.pickup);
    const earliest = first && describeSlot(first.date, first.time, new Date(fresh.now), first.evening);
    return { leg: "pickup", reason: earliest ? m.booking_pickup_gone({ earliest }) : m.booking_slot_gone() };
  }
  return isOpen(fresh.delivery, delivery) ? null : { leg: "delivery", reason: m.booking_slot_gone() };
}
