import { type Dated, workingDaysBetween } from "../scheduling/slot.ts";
import { type ExpressTerms, isExpress } from "../scheduling/turnaround.ts";

type Days = { pickup: Dated; delivery: Dated };

/** The little of an order that the rule needs, so that its page can apply it too. */
type Booked = ExpressTerms & Days & { express: boolean; pickup: { outcome: string | null } };

/**
 * Whether an order is express once its customer has moved it. They take it on by shortening the wait to a day,
 * and drop it by lengthening the wait before the pickup. So a change of hour never changes it.
 */
export function expressAfterMove(order: Booked, moved: Days): boolean {
  const isNextDay = ({ pickup, delivery }: Days): boolean => isExpress(order, pickup, delivery);
  if (!order.express) return isNextDay(moved) && !isNextDay(order);
  return order.pickup.outcome !== null || isNextDay(moved) || waitOf(moved) <= waitOf(order);
}

function waitOf({ pickup, delivery }: Days): number {
  return workingDaysBetween(pickup, delivery);
}
