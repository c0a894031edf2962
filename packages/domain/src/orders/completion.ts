import { balanceDueFils } from "./balance.ts";
import type { Order } from "./order.ts";
import { hasReached } from "./stages.ts";

/** A delivered order completes once nothing is owed. It may be completed while owing, so only a new debt opens it again. */
export function withCompletion(before: Order, after: Order): Order {
  if (!hasReached(after.stage, "delivered")) return after;
  const dueFils = balanceDueFils(after);
  if (dueFils <= 0) return { ...after, stage: "completed" };
  const hasNewDebt = before.stage === "completed" && dueFils > balanceDueFils(before);
  return hasNewDebt ? { ...after, stage: "delivered" } : after;
}
