import { formatAed } from "@hamper/domain/money/fils";
import { speedAfterMove } from "@hamper/domain/order-links/speed-after-move";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { shownSpeed, shownSpeedTerms } from "@hamper/domain/orders/shown-speed";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import { m } from "@hamper/messages";
import type { ChosenSlot } from "../../../chosen-slot.ts";
import { putOffNote } from "../../../order/put-off-note.ts";
import { describeSurcharge } from "../../../order/speed-note.tsx";

/** `note` tells a customer who has a surcharge, or would take one on, what the move does to the price. */
type Price = { totalFils: number; rises: boolean; note: string | null };

export function priceAfterMove(
  order: CustomerOrder,
  newPickup: ChosenSlot | undefined,
  delivery: ChosenSlot,
): Price {
  const [had, rates, prices] = [shownSpeed(order), shownSpeedTerms(order), shownSpeedPrices(order)];
  const pickup = { ...shownSlot(order, "pickup"), outcome: order.pickup_leg.finished_at && "completed" };
  const booked = { ...rates, pickup, delivery: shownSlot(order, "delivery") };
  const speed = speedAfterMove(booked, had, { pickup: newPickup ?? pickup, delivery });
  const [before, after] = [formatAed(prices[had]), formatAed(prices[speed])];

  function note(): string | null {
    if (speed === had) {
      if (prices[speed] === prices.standard) return null;
      const stays = speed === "express" ? m.link_move_express_stays : m.same_day_move_stays;
      return (
        putOffNote(order, { ...delivery, time: delivery.time || order.delivery_time }) ??
        stays({ amount: after })
      );
    }
    if (had === "standard")
      return describeSurcharge({ speed, rates, beforeFils: prices.standard, afterFils: prices[speed] });
    if (had === "express")
      return (speed === "standard" ? m.link_move_express_dropped : m.same_day_move_from_express)({
        before,
        after,
      });
    if (speed === "express") return m.same_day_move_to_express({ before, after });
    return before === after ? null : m.same_day_move_dropped({ before, after });
  }
  return { totalFils: prices[speed], rises: prices[speed] > prices[had], note: note() };
}
