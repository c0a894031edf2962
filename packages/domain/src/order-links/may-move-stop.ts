import type { Listing } from "../orders/listing.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import type { IsoDate } from "../time/dubai-time.ts";

export type WatchedStop = { technicianId: string; day: IsoDate; isNext: boolean };

/** Whether another order may be on this stop's route. A later day's is, once its driver has set off for it. */
export function mayMoveStop(other: Listing, { technicianId, day }: WatchedStop): boolean {
  return legKinds
    .map((kind) => other[kind])
    .some((stop) => stop.technicianId === technicianId && (stop.day <= day || stop.status === "in_progress"));
}
