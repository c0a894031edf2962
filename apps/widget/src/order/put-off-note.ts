import { formatAed } from "@hamper/domain/money/fils";
import { shownAgreedAfterMove } from "@hamper/domain/orders/agreed-delivery";
import { shownIfLate } from "@hamper/domain/orders/if-late";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { shownSpeed } from "@hamper/domain/orders/shown-speed";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import { slotEnd, slotOf, slotStart } from "@hamper/domain/scheduling/slot";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ChosenSlot } from "../chosen-slot.ts";

/** For a delivery with a surcharge that the laundry has put off: that in this slot it would be late, and cost less. */
export function putOffNote(order: CustomerOrder, slot: ChosenSlot): string | null {
  const [speed, prices] = [shownSpeed(order), shownSpeedPrices(order)];
  if (prices[speed] === prices.standard || !order.agreed_delivery || order.delivery_leg.finished_at)
    return null;
  const [agreed, delivery] = [shownAgreedAfterMove(order, slot), slotOf(slot.date, slot.time, slot.evening)];
  if (!agreed || slotEnd(delivery) <= slotEnd(agreed)) return null;

  const { standardFils, express } = shownIfLate(order, speed, {
    pickup: shownSlot(order, "pickup"),
    agreed,
    delivery,
  });
  const after = describeInstant(slotEnd(agreed), new Date());
  if (express && slotStart(delivery) < express.until)
    return m.same_day_put_off_express({ time: after, amount: formatAed(express.totalFils) });
  const say = speed === "express" ? m.link_express_put_off : m.same_day_put_off;
  return say({
    time: express ? describeInstant(express.until, new Date()) : after,
    amount: formatAed(standardFils),
  });
}
