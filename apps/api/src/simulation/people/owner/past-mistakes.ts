import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { methodsFor } from "@hamper/domain/payments/channel-method";
import { isCorrectable } from "@hamper/domain/payments/correction";
import type { Body } from "@hamper/domain/routes/call";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { editContact } from "../clerk/edit-errands.ts";
import { correctEntry } from "../money.ts";
import type { Person } from "../person.ts";
import { readPracticeOrders } from "../read-practice-orders.ts";
import { defineScreen, mistakes } from "../screen.ts";
import { takeBackLastStep } from "../take-back.ts";
import { words } from "../words.ts";

type Truth = Omit<Body<"POST /api/orders/:id/corrections">, "key" | "entryId" | "note">;

const hasMoney = ({ amount_paid, amount_credited }: OrderView): boolean => amount_paid + amount_credited > 0;

/** The owner goes through the last day's orders, and mends what a coordinator may not. */
export const pastMistakes = defineScreen<OrderView>({
  read: lastDaysOrders,
  label: (order) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 30,
  errands: mistakes({
    takeBackHandover: { chance: 0.03, when: ({ stage }) => isHandedOver(stage), run: takeBackHandover },
    takeBackCancellation: { chance: 0.1, when: ({ stage }) => stage === "cancelled", run: takeBackLastStep },
    correctAmount: {
      chance: 0.03,
      when: hasMoney,
      run: (order, me) => correct(order, me, { amountFils: 100 * (1 + me.random.below(90)) }),
    },
    correctMethod: {
      chance: 0.015,
      when: hasMoney,
      run: (order, me) => correct(order, me, { method: me.random.pick(methodsFor(order)) }),
    },
    strikeOutEntry: {
      chance: 0.015,
      when: hasMoney,
      run: (order, me) => correct(order, me, { amountFils: 0 }),
    },
    moveEntry: {
      chance: 0.015,
      when: hasMoney,
      run: async (order, me) =>
        correct(order, me, { orderId: me.random.pick([order, ...(await lastDaysOrders(me))]).id }),
    },
    renameInvoice: {
      chance: 0.02,
      when: ({ stage }) => stage === "completed",
      run: (order, me) => editContact(order, me, { company: { name: me.random.pick(words.companies) } }),
    },
  }),
});

async function lastDaysOrders(me: Person): Promise<OrderView[]> {
  const updated_since = new Date(me.clock.now().getTime() - dayMs).toISOString();
  const { data } = await me.api("GET /api/orders", { query: { updated_since } });
  return [...data, ...(await readPracticeOrders(me))];
}

/** Its confirmation may have to go first. */
async function takeBackHandover(order: OrderView, me: Person): Promise<void> {
  await takeBackLastStep(order, me);
  const { stage } = await me.api("GET /api/orders/:id", { params: { id: order.id } });
  if (isHandedOver(stage)) await takeBackLastStep(order, me);
}

/** Any payment, refund or credit that stands. */
async function correct(order: OrderView, me: Person, truth: Truth): Promise<void> {
  const ledger = await me.api("GET /api/orders/:id/entries", { params: { id: order.id } });
  const standing = ledger.filter((entry) => isCorrectable(entry, ledger));
  if (standing.length > 0) await correctEntry(order, me, { entryId: me.random.pick(standing).id, ...truth });
}
