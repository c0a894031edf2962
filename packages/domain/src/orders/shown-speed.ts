import type { Speed } from "../catalogue/speed.ts";
import type { SpeedTerms } from "../scheduling/speed-between.ts";
import type { CustomerOrder } from "./order-view.ts";

/** The speed of an order as the API shows it. */
export function shownSpeed(order: Pick<CustomerOrder, "express" | "same_day">): Speed {
  if (order.same_day) return "same_day";
  return order.express ? "express" : "standard";
}

export function shownSpeedTerms(order: CustomerOrder): SpeedTerms {
  return { flow: order.flow, expressPercent: order.express_percent, sameDay: order.same_day_terms };
}

/** The fields of a `reschedule` that ask for a speed. */
export function askFor(speed: Speed): { express: boolean; sameDay: boolean } {
  return { express: speed === "express", sameDay: speed === "same_day" };
}
