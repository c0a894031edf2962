import { formatAed } from "@hamper/domain/money/fils";
import { expressAfterMove } from "@hamper/domain/order-links/express-after-move";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownExpressPrices } from "@hamper/domain/pricing/express-prices";
import { m } from "@hamper/messages";
import type { ChosenSlot } from "../../../chosen-slot.ts";
import { putOffNote } from "../../../order/put-off-note.ts";

/** `note` tells an express order's customer, or one who would take it on, what the move does to the price. */
type Price = { totalFils: number; rises: boolean; note: string | null };

export function priceAfterMove(order: CustomerOrder, pickupDate: string, delivery: ChosenSlot): Price {
  const { flow, express: had, express_percent: percent } = order;
  const pickup = { date: order.pickup_date, outcome: order.pickup_leg.finished_at && "completed" };
  const has = expressAfterMove(
    { flow, express: had, expressPercent: percent, pickup, delivery: { date: order.delivery_date } },
    { pickup: { date: pickupDate }, delivery },
  );
  const { withFils, withoutFils } = shownExpressPrices(order);
  const [plain, express] = [formatAed(withoutFils), formatAed(withFils)];

  if (!has) {
    const note = had ? m.link_move_express_dropped({ before: express, after: plain }) : null;
    return { totalFils: withoutFils, rises: false, note };
  }
  const note = had
    ? (putOffNote(order, delivery.date, delivery.time || order.delivery_time) ??
      m.link_move_express_stays({ amount: express }))
    : m.booking_express_note({ percent, before: plain, after: express });
  return { totalFils: withFils, rises: !had, note };
}
