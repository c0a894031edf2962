import { m } from "@hamper/messages";
import { withExpress } from "../pricing/price-bill.ts";
import { totalsOf } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import { isExpress } from "../scheduling/turnaround.ts";
import type { Asker } from "./agreed-delivery.ts";
import { awaitsApproval } from "./approval.ts";
import { wasOnTime } from "./leg.ts";
import type { Order } from "./order.ts";

/** Express can be dropped for any reason, but is put on only for a customer who asks for the next day. */
export function chooseExpress(order: Order, express: boolean, askedBy?: Asker): Order {
  if (!express || order.express) return withExpress(order, express);
  if (askedBy === "laundry") throw new Refusal("invalid", m.express_not_asked_for(), "express");
  if (!isExpress(order, order.pickup, order.delivery))
    throw new Refusal("invalid", m.express_not_offered(), "express");

  // Whoever asks for the surcharge has approved it, though not a bill that was already waiting for them.
  const chosen = withExpress(order, true);
  const approves = awaitsApproval(chosen) && !awaitsApproval(order);
  return approves ? { ...chosen, approvedFils: totalsOf(chosen.lines).totalFils } : chosen;
}

/** At the handover, express is waived if we came after the last slot that the customer agreed to. */
export function waiveExpressIfLate(order: Order): Order {
  return wasOnTime({ ...order.delivery, ...order.agreedDelivery }) ? order : withExpress(order, false);
}
