import fc from "fast-check";
import { parseInput } from "../input/parse-input.ts";
import { Action } from "../orders/action.ts";
import { stages, statuses } from "../orders/stages.ts";
import { transitions } from "../orders/transitions.ts";
import { ali, anOrder, anOrderAt, office, omar, on, services } from "./orders.ts";

export const legs = ["pickup", "delivery"];
export const actions = [
  ...Object.keys(transitions).map((action) => ({ action, amountFils: 5000, bagCount: 2 })),
  { action: "send_quote", amountFils: 0 },
  { action: "mark_delivered", bagCount: 1 },
  ...statuses.map((status) => ({ action: "set_status", status })),
  ...legs.flatMap((leg) => [
    { action: "arrive", leg },
    ...[ali, omar, null].map((technicianId) => ({ action: "assign", leg, technicianId })),
    ...[on("Today", "20:00"), on("+1 day"), on("+4 days")].map((slot) => ({
      action: "reschedule",
      [`${leg}Details`]: slot,
    })),
  ]),
  { action: "edit", address: { street: "Cluster D" } },
  { action: "edit", deliveryAddress: { street: "Bay Square 3" } },
  { action: "edit", deliveryAddress: null },
  { action: "edit", selectedServices: services("duvets-bulky", "curtains") },
  { action: "clear_flag", flag: "needs_rescheduling" },
  { action: "note" },
].map((action) => parseInput(Action, { note: "A reason", ...action }));

const bookings = [
  anOrder(),
  anOrder({ deliveryDetails: on("+1 day") }),
  anOrder({ flow: "five-step", tip: 15 }),
];
export const starts = [
  anOrder({ address: null }, { verified: false }),
  ...bookings.flatMap((order) => stages.slice(0, 11).map((stage) => anOrderAt(stage, order))),
];
export const step = fc.record({
  action: fc.constantFrom(...actions),
  minutesLater: fc.nat(120),
  actor: fc.constantFrom(office.actor, { kind: "customer" }),
});
