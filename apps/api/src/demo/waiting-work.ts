import { toFils } from "@hamper/domain/money/fils";
import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import { takePayment } from "../simulation/people/money.ts";
import { words } from "../simulation/people/words.ts";
import type { Wish } from "./book-newcomers.ts";
import { mistakeSteps } from "./mistake-steps.ts";
import { itemiseAs, quoteSteps, type Scene, type Step, sameDaySteps, usualSteps } from "./order-steps.ts";
import { garment } from "./sample-prices.ts";

/** Orders that get so far and no further. Days count from today. */
export type Waiting = Pick<Wish, "days" | "changes"> & { count: number; pickupDay: number; steps: Step[] };

function upTo(last: keyof typeof usualSteps): Step[] {
  return Object.values(usualSteps).slice(0, Object.keys(usualSteps).indexOf(last) + 1);
}

const linkOf = ({ order }: Scene): { token: string } => ({ token: linkTokenOf(order) });

const ask: Step = {
  from: "pickup",
  minutes: 0,
  run: (scene) =>
    scene.customer.api("POST /api/order-links/:token/chat", {
      params: linkOf(scene),
      body: { text: scene.customer.random.pick(words.chats).question },
    }),
};

const cancel: Step = {
  from: "booking",
  minutes: 120,
  run: (scene) =>
    scene.customer.api("POST /api/order-links/:token/actions", {
      params: linkOf(scene),
      body: { action: "cancel", note: scene.customer.random.pick(words.cancelled) },
    }),
};

const complain: Step = {
  from: "delivery",
  minutes: 10 * 60,
  run(scene): Promise<unknown> {
    const { reason, details } = scene.customer.random.pick(words.complaints.slice(1));
    return scene.customer.api("POST /api/order-links/:token/complaints", {
      params: linkOf(scene),
      body: { reason, details },
    });
  },
};

const payAhead: Step = {
  from: "booking",
  minutes: 60,
  run: ({ order, clerk }) => takePayment(order, clerk, toFils(order.balance_due)),
};

/** The slot is ten hours long. */
const deliverLate: Step[] = [usualSteps.setOffAgain, usualSteps.deliver, usualSteps.confirm].map((step) => ({
  ...step,
  minutes: step.minutes + 5 * 60,
}));

const {
  cancelWrongOrder,
  takeBack,
  editInstructions,
  mistypePayment,
  correctPayment,
  takeStopAway,
  collectUnaware,
} = mistakeSteps;

/** The customer counted their own bag. */
function ownCount(counts: Record<string, number>): Wish["changes"] {
  const items = Object.entries(counts).map(([name, count]) => garment("clean-iron", name, count));
  return { selectedServices: [{ id: "clean-iron" }], items };
}

const bulky = { selectedServices: [{ id: "duvets-bulky" }] };
const countCarpet = itemiseAs([garment("duvets-bulky", "Carpet", 7.5)]);

/** What gives every screen work, whatever the hour. Each is due two days after its pickup, unless it says otherwise. */
export const waitingWork: Waiting[] = [
  { count: 2, pickupDay: 2, steps: [quoteSteps.requestQuote] },
  { count: 2, pickupDay: 2, steps: [quoteSteps.requestQuote, quoteSteps.sendQuote] },
  { count: 2, pickupDay: 1, steps: [...upTo("accept"), ask] },
  // The first driver has these, so that their tomorrow has an order to change.
  { count: 1, pickupDay: 1, days: 0, steps: upTo("assignPickup") },
  { count: 1, pickupDay: 1, steps: [...upTo("assignPickup"), cancelWrongOrder, takeBack, editInstructions] },
  { count: 1, pickupDay: 1, steps: [usualSteps.accept, payAhead, cancel] },
  { count: 1, pickupDay: 0, steps: [...upTo("accept"), payAhead] },
  { count: 1, pickupDay: 0, steps: [...upTo("accept"), mistypePayment, correctPayment] },
  { count: 1, pickupDay: 0, changes: ownCount({ Kandura: 6, Ghutra: 3 }), steps: upTo("assignPickup") },
  { count: 1, pickupDay: 0, changes: ownCount({ Abaya: 3, Sheila: 3 }), steps: upTo("assignPickup") },
  { count: 3, pickupDay: 0, steps: upTo("dispatch") },
  { count: 1, pickupDay: -1, changes: ownCount({ Shirt: 5, Trousers: 2, Suit: 1 }), steps: upTo("collect") },
  { count: 1, pickupDay: -1, steps: [...upTo("assignPickup"), takeStopAway, collectUnaware] },
  { count: 1, pickupDay: -1, steps: upTo("itemise") },
  { count: 1, pickupDay: -1, days: 3, changes: bulky, steps: [...upTo("startCleaning"), countCarpet] },
  { count: 2, pickupDay: -1, days: 0, steps: [...upTo("itemise"), ...sameDaySteps] },
  { count: 3, pickupDay: -2, steps: upTo("assignDelivery") },
  { count: 1, pickupDay: -2, steps: upTo("setOffAgain") },
  { count: 3, pickupDay: -3, steps: upTo("deliver") },
  { count: 1, pickupDay: -3, days: 1, steps: [...upTo("assignDelivery"), ...deliverLate] },
  { count: 3, pickupDay: -4, steps: [...upTo("confirm"), complain] },
];
