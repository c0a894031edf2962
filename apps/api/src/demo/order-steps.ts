import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { TapAction } from "@hamper/domain/stops/tap";
import { act, type Clerk } from "../simulation/people/clerk/clerk.ts";
import { itemise } from "../simulation/people/clerk/shop-errands.ts";
import { type Driver, tap } from "../simulation/people/driver/phone.ts";
import type { Person } from "../simulation/people/person.ts";
import type { Counted } from "../simulation/people/plan.ts";

/** An order as it now stands, and those who deal with it. */
export type Scene = { order: OrderView; customer: Person; owner: Person; clerk: Clerk; driver: Driver };

/** Its usual time is so many minutes from the booking, or from the start of a slot. */
export type Step = { from: "booking" | LegKind; minutes: number; run: (scene: Scene) => Promise<unknown> };

const office =
  (action: ActionInput): Step["run"] =>
  ({ clerk, order }) =>
    act(clerk, order, action);

const assign =
  (leg: LegKind): Step["run"] =>
  ({ clerk, order, driver }) =>
    act(clerk, order, { action: "assign", leg, technicianId: driver.id });

const taps =
  (leg: LegKind, deed: TapAction): Step["run"] =>
  ({ driver, order }) =>
    tap(driver, { orderId: order.id, leg, attempt: 1 }, deed);

const quote = { action: "send_quote", amountFils: 22_500, note: "Beaded dress, cleaned by hand." } as const;

export const quoteSteps = {
  requestQuote: { from: "booking", minutes: 15, run: office({ action: "request_quote" }) },
  sendQuote: { from: "booking", minutes: 40, run: office(quote) },
} satisfies Record<string, Step>;

export const usualSteps = {
  accept: { from: "booking", minutes: 15, run: office({ action: "accept" }) },
  assignPickup: { from: "booking", minutes: 45, run: assign("pickup") },
  dispatch: { from: "pickup", minutes: -40, run: office({ action: "dispatch_pickup" }) },
  setOff: { from: "pickup", minutes: -5, run: taps("pickup", { kind: "start" }) },
  collect: { from: "pickup", minutes: 20, run: taps("pickup", { kind: "complete", bagCount: 2 }) },
  startCleaning: { from: "pickup", minutes: 80, run: office({ action: "start_cleaning" }) },
  itemise: { from: "pickup", minutes: 95, run: ({ order, clerk }) => itemise(order, clerk) },
  markReady: { from: "delivery", minutes: -16 * 60, run: office({ action: "mark_ready" }) },
  assignDelivery: { from: "delivery", minutes: -15 * 60, run: assign("delivery") },
  setOffAgain: { from: "delivery", minutes: 5 * 60, run: taps("delivery", { kind: "start" }) },
  deliver: {
    from: "delivery",
    minutes: 5 * 60 + 25,
    run: taps("delivery", { kind: "complete", bagCount: 2 }),
  },
  confirm: { from: "delivery", minutes: 7 * 60, run: office({ action: "confirm_delivery" }) },
} satisfies Record<string, Step>;

/** What follows the count, when the delivery is an hour of the same evening. */
export const sameDaySteps: Step[] = [
  { ...usualSteps.markReady, minutes: -150 },
  { ...usualSteps.assignDelivery, minutes: -120 },
  { ...usualSteps.setOffAgain, minutes: -10 },
  { ...usualSteps.deliver, minutes: 20 },
  { ...usualSteps.confirm, minutes: 100 },
];

/** The bag holds just these. */
export function itemiseAs(items: Counted[]): Step {
  return { ...usualSteps.itemise, run: office({ action: "itemise", items }) };
}
