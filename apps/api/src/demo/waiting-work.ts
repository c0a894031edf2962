import { toFils } from "@hamper/domain/money/fils";
import { linkTokenOf } from "@hamper/domain/order-links/link-token";
import { takePayment } from "../simulation/people/money.ts";
import { words } from "../simulation/people/words.ts";
import { mistakeSteps } from "./mistake-steps.ts";
import { quoteSteps, type Scene, type Step, usualSteps } from "./order-steps.ts";

/** Orders that get so far and no further. Days count from today. */
export type Waiting = { count: number; pickupDay: number; express?: boolean; steps: Step[] };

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

/** What gives every screen work, whatever the hour. Each is due two days after its pickup, or one if it is express. */
export const waitingWork: Waiting[] = [
  { count: 2, pickupDay: 2, steps: [quoteSteps.requestQuote] },
  { count: 2, pickupDay: 2, steps: [quoteSteps.requestQuote, quoteSteps.sendQuote] },
  { count: 2, pickupDay: 1, steps: [...upTo("accept"), ask] },
  // The first driver has these, so that their tomorrow has an order to change.
  { count: 1, pickupDay: 1, steps: upTo("assignPickup") },
  { count: 1, pickupDay: 1, steps: [...upTo("assignPickup"), cancelWrongOrder, takeBack, editInstructions] },
  { count: 1, pickupDay: 1, steps: [usualSteps.accept, payAhead, cancel] },
  { count: 1, pickupDay: 0, steps: [...upTo("accept"), payAhead] },
  { count: 1, pickupDay: 0, steps: [...upTo("accept"), mistypePayment, correctPayment] },
  { count: 2, pickupDay: 0, steps: upTo("assignPickup") },
  { count: 3, pickupDay: 0, steps: upTo("dispatch") },
  { count: 1, pickupDay: -1, steps: upTo("collect") },
  { count: 1, pickupDay: -1, steps: [...upTo("assignPickup"), takeStopAway, collectUnaware] },
  { count: 2, pickupDay: -1, steps: upTo("itemise") },
  { count: 3, pickupDay: -2, steps: upTo("assignDelivery") },
  { count: 1, pickupDay: -2, steps: upTo("setOffAgain") },
  { count: 3, pickupDay: -3, steps: upTo("deliver") },
  { count: 1, pickupDay: -3, express: true, steps: [...upTo("assignDelivery"), ...deliverLate] },
  { count: 3, pickupDay: -4, steps: [...upTo("confirm"), complain] },
];
