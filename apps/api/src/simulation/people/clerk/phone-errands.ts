import { toFils } from "@hamper/domain/money/fils";
import { type Asker, askers } from "@hamper/domain/orders/agreed-delivery";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { canMove } from "@hamper/domain/orders/transitions";
import { chooseNewSlots } from "../choose-slots.ts";
import { type Errands, mistakes } from "../screen.ts";
import { hoursSince } from "../timing.ts";
import { words } from "../words.ts";
import { act, type Clerk } from "./clerk.ts";
import { saveForm } from "./save-form.ts";
import { isInShop } from "./shop-errands.ts";

const extra = { id: "duvets-bulky" };

const canAddTo = ({ stage, services }: OrderView): boolean =>
  ["confirmed", "pickup_dispatched"].includes(stage) && !services.some(({ id }) => id === extra.id);

/** What comes of speaking to the customer. */
export const phoneErrands: Errands<OrderView, Clerk> = {
  cancel: {
    chance: 0.002,
    when: ({ stage }) => canMove(stage, "cancel"),
    run: (order, me) => act(me, order, { action: "cancel", note: me.random.pick(words.cancelled) }),
  },
  move: { chance: 0.005, when: ({ stage }) => canMove(stage, "cancel"), run: move },
  moveForLaundry: {
    chance: 0.005,
    when: isInShop,
    run: (order, me) => move(order, me, { askedBy: "laundry" }),
  },
  moveWithoutExpress: {
    chance: 0.01,
    when: (order) => order.express && canMove(order.stage, "cancel"),
    run: (order, me) => move(order, me, { askedBy: me.random.pick(askers), express: false }),
  },
  addService: { chance: 0.005, when: (order) => canAddTo(order) && !order.quote, run: addService },
  addAfterQuote: { chance: 0.05, when: (order) => canAddTo(order) && order.quote !== null, run: addService },
  recordOptIn: {
    chance: 0.01,
    when: ({ stage }) => stage === "confirmed",
    run: ({ id }, { api }) =>
      api("PUT /api/orders/:id/whatsapp-opt-in", { params: { id }, body: { optedIn: true } }),
  },
  dispute: {
    chance: 0.007,
    when: ({ stage }) => stage === "pending_confirmation",
    run: (order, me) => act(me, order, { action: "dispute_delivery", note: me.random.pick(words.disputed) }),
  },
  rebook: { when: ({ flags }) => flags.includes("needs_rescheduling"), run: move },
  ...mistakes<OrderView, Clerk>({
    refuseBillByPhone: {
      chance: 0.1,
      when: (order) => order.awaiting_approval && !order.bill_refused,
      run: (order, me) => act(me, order, { action: "refuse_bill", note: me.random.pick(words.tooDear) }),
    },
  }),
  chaseApproval: {
    when: (order, me) => order.awaiting_approval && hoursSince(me, order.updated_at) > 2,
    run: (order, me) => act(me, order, { action: "approve_bill", totalFils: toFils(order.total_amount) }),
  },
};

export async function move(
  order: OrderView,
  me: Clerk,
  terms: { askedBy?: Asker; express?: boolean } = {},
): Promise<void> {
  const slots = await chooseNewSlots(me, order);
  const note = me.random.pick(words.moved);
  await saveForm(order, me, (shown) => {
    const was = {
      pickupDetails: { date: shown.pickup_date, time: shown.pickup_time },
      deliveryDetails: { date: shown.delivery_date, time: shown.delivery_time },
    };
    return { action: "reschedule", ...slots, ...terms, note, was };
  });
}

/** After a quote, the clerk says whether it covers the service, or forgets to. */
function addService(order: OrderView, me: Clerk): Promise<unknown> {
  const selectedServices = [...order.services.map(({ id }) => ({ id })), extra];
  const answers = [[{ ...extra, onTop: true }], [{ ...extra, onTop: false }], []];
  const addedServices = order.quote ? me.random.pick(answers) : undefined;
  return act(me, order, { action: "edit", selectedServices, addedServices });
}
