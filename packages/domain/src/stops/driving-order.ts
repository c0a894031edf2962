import { slotEnd, slotOf, slotStart } from "../scheduling/slot.ts";
import type { Stop } from "./stop.ts";

type Placed = Pick<Stop, "date" | "time" | "expectedAt" | "finishedAt" | "urgent" | "reference">;

/**
 * The one place that orders a technician's stops; the phone shows them as they come.
 * Finished and planned stops come at their times. Of the rest, the slot that ends first comes first,
 * so an all-day delivery never delays a one-hour pickup.
 */
export function inDrivingOrder<Item extends Placed>(stops: Item[]): Item[] {
  const due = ({ date, time, expectedAt, finishedAt }: Placed): number =>
    new Date(finishedAt ?? expectedAt ?? slotEnd(slotOf(date, time))).getTime();
  const start = ({ date, time }: Placed): number => slotStart(slotOf(date, time)).getTime();
  return stops.toSorted(
    (a, b) =>
      due(a) - due(b) ||
      Number(b.urgent) - Number(a.urgent) ||
      start(a) - start(b) ||
      a.reference.localeCompare(b.reference, "en", { numeric: true }),
  );
}
