import { slotEnd, slotOf, slotStart } from "../scheduling/slot.ts";
import type { Stop } from "./stop.ts";

type Placed = Pick<Stop, "date" | "time" | "expectedAt" | "finishedAt" | "urgent" | "reference">;

const byNumber = new Intl.Collator("en", { numeric: true });

/**
 * The one place that orders a technician's stops; the phone shows them as they come.
 * Finished and planned stops come at their times. Of the rest, the slot that ends first comes first,
 * so an all-day delivery never delays a one-hour pickup.
 */
export function inDrivingOrder<Item extends Placed>(stops: Item[]): Item[] {
  const keyed = stops.map((stop) => {
    const slot = slotOf(stop.date, stop.time);
    return {
      stop,
      due: new Date(stop.finishedAt ?? stop.expectedAt ?? slotEnd(slot)).getTime(),
      start: slotStart(slot).getTime(),
    };
  });
  keyed.sort(
    (a, b) =>
      a.due - b.due ||
      Number(b.stop.urgent) - Number(a.stop.urgent) ||
      a.start - b.start ||
      byNumber.compare(a.stop.reference, b.stop.reference),
  );
  return keyed.map(({ stop }) => stop);
}
