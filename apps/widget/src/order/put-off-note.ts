import { formatAed } from "@hamper/domain/money/fils";
import { shownAgreedAfterMove } from "@hamper/domain/orders/agreed-delivery";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownExpressPrices } from "@hamper/domain/pricing/express-prices";
import { slotEnd, slotOf } from "@hamper/domain/scheduling/slot";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";

/** For an express delivery that the laundry has put off: that in this slot it would be late, and cost less. */
export function putOffNote(order: CustomerOrder, date: string, time: string): string | null {
  if (!order.express || !order.agreed_delivery || order.delivery_leg.finished_at) return null;
  const agreed = shownAgreedAfterMove(order, { date, time });
  if (!agreed || slotEnd(slotOf(date, time)) <= slotEnd(agreed)) return null;
  return m.link_express_put_off({
    time: describeInstant(slotEnd(agreed), new Date()),
    amount: formatAed(shownExpressPrices(order).withoutFils),
  });
}
