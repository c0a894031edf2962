import * as v from "valibot";
import { wholeNumber } from "../input/fields.ts";
import { maxBags } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { type Stop, stopKey } from "../stops/stop.ts";
import { nextTapKinds } from "../stops/tap.ts";

/** How many of a delivery's bags are in the van. It is a total, never one more, so a repeat changes nothing. */
export const BagCheck = v.object({
  attempt: wholeNumber(1, 9999),
  bags: wholeNumber(0, maxBags),
  /** Milliseconds since 1970 by the server's clock, as well as the phone could tell. */
  checkedAt: v.pipe(v.number(), v.safeInteger()),
});
export type BagCheck = v.InferOutput<typeof BagCheck>;
export type CheckedDelivery = BagCheck & { orderId: string };

export function mayLoad({ stage, delivery }: Order, attempt: number, technicianId: string): boolean {
  const isTheirs = delivery.attempt === attempt && delivery.technicianId === technicianId;
  return isTheirs && !delivery.outcome && hasReached(stage, "ready");
}

/** A delivery that can be driven to. */
export function isLoadable({ leg, state }: Stop): boolean {
  return leg === "delivery" && state in nextTapKinds;
}

/** The last to be delivered goes in first, so that the first is by the door. */
export function inLoadingOrder(today: Stop[]): Stop[] {
  return today.filter(isLoadable).toReversed();
}

/** An order whose bags nobody counted has one. */
export function bagsToLoad({ bagsExpected }: Pick<Stop, "bagsExpected">): number {
  return bagsExpected ?? 1;
}

export function isLoaded(stop: Pick<Stop, "bagsExpected" | "bagsLoaded">): boolean {
  return (stop.bagsLoaded ?? 0) >= bagsToLoad(stop);
}

/** How stops look on the phone once the checks that are still on their way have counted. */
export function afterChecks(stops: Stop[], checks: CheckedDelivery[]): Stop[] {
  return stops.map((stop) => {
    const check = checks.findLast((one) => stopKey({ ...one, leg: "delivery" }) === stopKey(stop));
    return check ? { ...stop, bagsLoaded: check.bags } : stop;
  });
}
