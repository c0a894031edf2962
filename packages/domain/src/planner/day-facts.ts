import type { Address } from "../addresses/address.ts";
import type { Area } from "../areas/area.ts";
import type { Location } from "../areas/location.ts";
import { nextLeg } from "../boards/boards.ts";
import type { StoredSpeed } from "../catalogue/speed.ts";
import type { Leg } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import type { Approach, CrewMember } from "./day.ts";
import type { RouteSettings } from "./route-settings.ts";

/** What is stored about a day. */
export type DayFacts = {
  date: IsoDate;
  now: Date;
  isToday: boolean;
  settings: RouteSettings;
  areas: Area[];
  technicians: ({ id: string; position: Fix | null } & Pick<CrewMember, "name" | "usual" | "shift">)[];
  /** The day's open legs and, for today, those completed or failed so far. */
  legs: DayLeg[];
};

export type Fix = { location: Location; accuracyMetres: number; at: Date };

export type DayLeg = {
  leg: Leg;
  order: Pick<
    Order,
    "stage" | "address" | "deliveryAddress" | "services" | "flags" | "priority" | keyof StoredSpeed
  > & {
    id: string;
    number: number;
  };
  collectedBags: number | null;
  loadedBags: number | null;
  /** Null until a route is saved with the leg on it. */
  planned: {
    pinned: boolean;
    leftBehind: boolean;
    expectedAt: Date | null;
    approach: Approach | null;
  } | null;
};

export type Locate = (dayLeg: DayLeg) => Location | null;

export function addressOf({ order, leg }: DayLeg): Address | null {
  return legAddress(order, leg.kind);
}

/** Deliveries are dispatched by the vanload, so only arriving marks one as the next stop. */
export function isUnderway(leg: Leg): boolean {
  return !leg.outcome && Boolean(leg.kind === "pickup" ? leg.startedAt : leg.arrivedAt);
}

export function awaitsNewSlot({ stage, flags }: Pick<Order, "stage" | "flags">, leg: Leg): boolean {
  return flags.includes("needs_rescheduling") && leg.kind === nextLeg(stage) && !leg.startedAt;
}

/** Why a delivery cannot leave the shop yet, if it cannot. */
export function waitOf(
  { stage, flags }: Pick<Order, "stage" | "flags">,
  leg: Leg,
): "not_ready" | "awaiting_approval" | null {
  if (leg.kind === "pickup") return null;
  if (!hasReached(stage, "ready") || flags.includes("bill_needed")) return "not_ready";
  return flags.includes("awaiting_approval") && !leg.startedAt ? "awaiting_approval" : null;
}

/** Until they are counted: customers are asked to pack one bag for each service. */
export function bagsOf({ collectedBags, order }: DayLeg): number {
  return Math.max(1, collectedBags ?? order.services.length);
}
