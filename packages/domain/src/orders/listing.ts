import type { LegKind } from "../scheduling/leg-kind.ts";
import { workingDay } from "../scheduling/slot.ts";
import { dubaiDate, type IsoDate } from "../time/dubai-time.ts";
import type { Leg } from "./leg.ts";
import { type LegStatus, legStatus } from "./leg-status.ts";
import type { Order } from "./order.ts";
import type { Stage } from "./stages.ts";

export type ListedStop = {
  day: IsoDate;
  status: LegStatus;
  technicianId: string | null;
  finishedOn: IsoDate | null;
};

/** What decides which lists an order may be in. It holds nothing personal. */
export type Listing = Record<LegKind, ListedStop> & {
  stage: Stage;
  customerId: string;
  receivedOn: IsoDate;
  repeats: boolean;
  practice: boolean;
};

/** What the office's screens hear of a change to one order. A booking has no `before`. */
export type OrderChange = {
  orderId: string;
  /** Missing where the change was to something beside the order, such as its card or a photo. */
  listings?: { before?: Listing; after: Listing };
};

export function listingOf(order: Order & { customerId: string; createdAt: Date }): Listing {
  return {
    stage: order.stage,
    customerId: order.customerId,
    receivedOn: dubaiDate(order.createdAt),
    repeats: order.frequency !== "once",
    practice: order.practice,
    pickup: listedStop(order.pickup),
    delivery: listedStop(order.delivery),
  };
}

function listedStop(leg: Leg): ListedStop {
  const { technicianId, finishedAt } = leg;
  return {
    day: workingDay(leg),
    status: legStatus(leg),
    technicianId,
    finishedOn: finishedAt && dubaiDate(finishedAt),
  };
}
