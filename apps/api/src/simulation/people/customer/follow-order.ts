import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { slotEnd } from "@hamper/domain/scheduling/slot";
import { dubaiMinute, hourMs } from "@hamper/domain/time/dubai-time";
import type { Person } from "../person.ts";
import { hoursSince, hoursUntil, slotFor } from "../timing.ts";
import type { LinkHolder } from "./link-holder.ts";
import { orderPage } from "./order-page.ts";

const losesInterestAfterHours = 10 * 24;

/** A customer opens their order's page when they expect news, until there is nothing left to do there. */
export function followOrder(customer: Person, order: CustomerOrder): void {
  const { clock, random } = customer;
  const { curiosity, indifference = 0 } = customer.plan.habits;
  const isCurious = curiosity === undefined || random.chance(curiosity);
  if (!isCurious && random.chance(indifference)) return;
  const me: LinkHolder = {
    ...customer,
    link: { token: linkTokenOf(order) },
    lastSeen: order,
  };

  async function look(): Promise<void> {
    const hour = dubaiMinute(clock.now()) / 60;
    if (hour < 7) return lookIn(7 - hour);
    const isBusy = (await orderPage.lookAt(me)) > 0;
    const isOver = ["completed", "cancelled"].includes(me.lastSeen.stage);
    if (isBusy && (isCurious || !isOver)) return lookIn(0.25);
    if (!isOver && hoursSince(me, order.created_at) < losesInterestAfterHours) lookIn(hoursUntilNews(me));
  }

  function lookIn(hours: number): void {
    clock.after(Math.round(hours * 60) + random.below(60), look);
  }

  lookIn(
    isCurious ? 1 : (slotEnd(slotFor(order, "delivery")).getTime() - clock.now().getTime()) / hourMs + 16,
  );
}

function hoursUntilNews(me: LinkHolder): number {
  const order = me.lastSeen;
  if (order.stage === "new" || order.stage.startsWith("quote")) return 1;
  if (order.delivery_leg.finished_at) return 20;
  return Math.max(0, hoursUntil(me, order, order.pickup_leg.finished_at ? "delivery" : "pickup")) + 4;
}
