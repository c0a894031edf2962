import { nextLeg } from "@hamper/domain/boards/boards";
import { mayMoveStop, type WatchedStop } from "@hamper/domain/order-links/may-move-stop";
import type { RouteProgress } from "@hamper/domain/order-links/route-progress";
import { Refusal } from "@hamper/domain/refusal";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Announcement } from "../../platform/live/announce.ts";
import { findRouteProgress } from "./find-route-progress.ts";

/** An order whose page is open. `stop` and `shown` are what was found at the last look. */
export type Watched = {
  orderId: string;
  partnerId: string;
  token: string;
  onNews: () => void;
  /** Null if it is on no route, and missing while that is not known. */
  stop?: WatchedStop | null;
  shown: string;
};

type RouteWatch = {
  /** Looks again at these orders' routes. It ends once nothing is left to look at. */
  look: (orders: Watched[]) => Promise<void>;
  hear: (announcement: Announcement, orders: Watched[]) => void;
};

/**
 * Calls `onNews` only if what a page shows of its route has changed, so a customer hears nothing of the rest of the
 * laundry's day. Orders are looked at one at a time, and a burst of changes shares one look.
 */
export function watchRoutes(installation: Installation, onError: (error: unknown) => void): RouteWatch {
  const waiting = new Set<Watched>();
  let running: Promise<void> | undefined;

  async function lookAt(watched: Watched): Promise<void> {
    // Until this look ends, any change may matter.
    watched.stop = undefined;
    const { caller, order } = await orderAtLink(installation.db, watched.token);
    const progress = await findRouteProgress(installation, caller.partner, order);
    const leg = order[nextLeg(order.stage)];
    const technicianId = leg.outcome ? null : leg.technicianId;
    const isNext = progress.stopsBefore === 0;
    watched.stop = technicianId === null ? null : { technicianId, day: workingDay(leg), isNext };

    const shown = shownOf(progress);
    if (watched.shown !== shown) watched.onNews();
    watched.shown = shown;
  }

  async function run(): Promise<void> {
    for (const watched of waiting) {
      waiting.delete(watched);
      // A link that has been replaced is refused, and its stream ends by itself.
      await lookAt(watched).catch((error) => error instanceof Refusal || onError(error));
    }
    running = undefined;
  }

  async function look(orders: Watched[]): Promise<void> {
    for (const watched of orders) waiting.add(watched);
    if (waiting.size > 0) running ??= run();
    await running;
  }

  return {
    look,
    hear: (announcement, orders) => void look(orders.filter((watched) => mayConcern(announcement, watched))),
  };
}

/** A position that has only grown older is no news. */
export function shownOf({ van, ...progress }: RouteProgress): string {
  return JSON.stringify([progress, van?.location]);
}

function mayConcern({ partnerId, topic, orderId, listings }: Announcement, watched: Watched): boolean {
  const { stop } = watched;
  if (partnerId !== watched.partnerId || !["orders", "route-settings", "vans"].includes(topic)) return false;
  if (stop === undefined || orderId === watched.orderId) return true;
  if (stop === null) return false;
  if (topic === "vans") return stop.isNext;
  // A change of plan names no order.
  if (!orderId) return true;
  return [listings?.before, listings?.after].some((listing) => listing && mayMoveStop(listing, stop));
}
