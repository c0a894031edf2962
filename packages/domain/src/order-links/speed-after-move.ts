import { isFaster, type Speed } from "../catalogue/speed.ts";
import { type Dated, workingDaysBetween } from "../scheduling/slot.ts";
import { type SpeedTerms, speedBetween } from "../scheduling/speed-between.ts";

type Days = { pickup: Dated; delivery: Dated };

/** The little of an order that the rule needs, so that its page can apply it too. */
type Booked = SpeedTerms & Days & { pickup: { outcome: string | null } };

/**
 * An order's speed once its customer has moved it. They take a faster one on by shortening the wait,
 * and a slower one by lengthening it before the pickup. So a change of hour never changes it.
 */
export function speedAfterMove(order: Booked, speed: Speed, moved: Days): Speed {
  const sold = ({ pickup, delivery }: Days): Speed => speedBetween(order, pickup, delivery);
  if (isFaster(sold(moved), speed)) return isFaster(sold(moved), sold(order)) ? sold(moved) : speed;
  return order.pickup.outcome === null && waitOf(moved) > waitOf(order) ? sold(moved) : speed;
}

function waitOf({ pickup, delivery }: Days): number {
  return workingDaysBetween(pickup, delivery);
}
