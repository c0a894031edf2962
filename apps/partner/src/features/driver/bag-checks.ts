import { afterTaps } from "@hamper/domain/stops/after-taps";
import { seeLoading } from "@hamper/domain/stops/seen-round";
import type { Stop } from "@hamper/domain/stops/stop";
import { afterChecks } from "@hamper/domain/vans/loading";
import { readTag, type TagReading } from "@hamper/domain/vans/read-tag";
import { randomId } from "@hamper/ui/random-id";
import { type Logbook, writeLogbook } from "./logbook.ts";

/** The stops as they will be once all that waits on the phone has counted. */
export function shownStops({ stops, taps, bagChecks, clockCorrectionMs }: Logbook): Stop[] {
  return afterChecks(afterTaps(stops ?? [], taps, clockCorrectionMs), bagChecks);
}

/** Saves on the phone how many of a delivery's bags are in the van. */
export function logBags(technicianId: string, stop: Stop, bags: number): Promise<void> {
  return writeLogbook(technicianId, (logbook) => withCheck(logbook, stop, bags));
}

/** Counts one more bag, if its tag says that it belongs. It goes by the disk, since a scanner outruns the screen. */
export async function logTag(technicianId: string, code: string): Promise<TagReading> {
  let reading: TagReading = { verdict: "not_theirs" };
  await writeLogbook(technicianId, (logbook) => {
    reading = readTag(code, shownStops(logbook), new Date(Date.now() + logbook.clockCorrectionMs));
    if (reading.verdict !== "load") return {};
    const bagsLoaded = (reading.stop.bagsLoaded ?? 0) + 1;
    reading = { ...reading, stop: { ...reading.stop, bagsLoaded } };
    return withCheck(logbook, reading.stop, bagsLoaded);
  });
  return reading;
}

/** Only a delivery's last count is worth sending. */
function withCheck(logbook: Logbook, stop: Stop, bags: number): Partial<Logbook> {
  const { orderId, attempt } = stop;
  const check = { id: randomId(), orderId, attempt, bags, checkedAt: Date.now() + logbook.clockCorrectionMs };
  return {
    bagChecks: [...logbook.bagChecks.filter((other) => other.orderId !== orderId), check],
    seen: logbook.seen && seeLoading(logbook.seen, { ...stop, bagsLoaded: bags }),
  };
}
