import type { Speed } from "@hamper/domain/catalogue/speed";
import { customerMay } from "@hamper/domain/order-links/customer-action";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { shownSpeedPrices } from "@hamper/domain/pricing/speed-prices";
import type { DeliveryDayChoice } from "@hamper/domain/scheduling/availability";
import { chooseFrom, chooseNewSlots } from "../choose-slots.ts";
import type { Errands } from "../screen.ts";
import { ask, type LinkHolder } from "./link-holder.ts";

const canMove = ({ stage }: CustomerOrder): boolean => customerMay(stage, "move_delivery");
const isCollected = ({ pickup_leg }: CustomerOrder): boolean => pickup_leg.finished_at !== null;
const speedOf = ({ same_day, express }: CustomerOrder): Speed =>
  same_day ? "same_day" : express ? "express" : "standard";

/** Choosing another time. All but the first name the price that the customer expects it to come to. */
export const moveErrands: Errands<Tracking, LinkHolder> = {
  moveOwnOrder: {
    chance: 0.025,
    when: ({ order }) => canMove(order),
    run: async ({ order }, me) => ask(me, { action: "reschedule", ...(await chooseNewSlots(me, order)) }),
  },
  takeExpress: {
    chance: 0.02,
    when: ({ order }) => canMove(order) && order.flow === "seven-step" && speedOf(order) === "standard",
    run: ({ order }, me) => moveDelivery(order, me, "express", (day) => day.express),
  },
  takeSameDay: {
    chance: 0.03,
    when: ({ order }) => canMove(order) && order.same_day_terms !== null && !order.same_day,
    run: ({ order }, me) => moveDelivery(order, me, "same_day", (day) => day.sameDay),
  },
  dropExpress: {
    chance: 0.02,
    when: ({ order }) => canMove(order) && order.express && !isCollected(order),
    run: ({ order }, me) => moveDelivery(order, me, "standard", (day) => day.date > order.delivery_date),
  },
  postponeExpress: {
    chance: 0.02,
    when: ({ order }) => canMove(order) && order.express && isCollected(order),
    run: ({ order }, me) => moveDelivery(order, me, "express", (day) => day.date > order.delivery_date),
  },
  changeHour: {
    chance: 0.01,
    when: ({ order }) => canMove(order),
    run: ({ order }, me) =>
      moveDelivery(order, me, speedOf(order), (day) => day.date === order.delivery_date),
  },
};

async function moveDelivery(
  order: CustomerOrder,
  me: LinkHolder,
  speed: Speed,
  suits: (day: DeliveryDayChoice) => boolean,
): Promise<unknown> {
  const { delivery } = await me.api("GET /api/order-links/:token/availability", {
    params: me.link,
    query: {},
  });
  return ask(me, {
    action: "reschedule",
    deliveryDetails: chooseFrom(me, delivery.filter(suits)),
    expectedTotalFils: shownSpeedPrices(order)[speed],
  });
}
