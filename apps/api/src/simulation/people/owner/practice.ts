import type { OrderView } from "@hamper/domain/orders/order-view";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { confirmBooking } from "../confirm-booking.ts";
import { followOrder } from "../customer/follow-order.ts";
import { type Booker, draftBooking } from "../draft-booking.ts";
import { newPerson, type Person } from "../person.ts";
import { readPracticeOrders } from "../read-practice-orders.ts";
import { defineScreen } from "../screen.ts";
import { hoursSince, today } from "../timing.ts";

export const setUpGuide = defineScreen<IsoDate>({
  read: async (me) => [today(me)],
  label: (date) => `guide on ${date}`,
  withinMinutes: 30,
  errands: { bookForPractice: { chance: 0.2, when: () => true, run: (_, me) => bookForPractice(me) } },
});

export const practiceOrders = defineScreen<OrderView>({
  read: readPracticeOrders,
  label: (order) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 200,
  errands: {
    deletePracticeOrder: {
      chance: 0.06,
      // Its key goes with it, so a late copy of its booking would make another.
      when: (order, me) => hoursSince(me, order.created_at) > 3,
      run: ({ id }, { api }) => api("DELETE /api/practice-orders/:id", { params: { id } }),
    },
  },
});

async function bookForPractice(owner: Person): Promise<void> {
  const me: Booker = {
    ...owner,
    household: owner.random.pick(owner.plan.customers),
    page: {},
    onBooked: (order) => followOrder(newPerson(owner, "customer", owner.who.name), order),
  };
  for (const draft of await draftBooking(me)) await confirmBooking({ ...draft, practice: true }, me);
}
