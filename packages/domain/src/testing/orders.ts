import { defaultPriceList } from "../billing/default-billing.ts";
import { parseInput } from "../input/parse-input.ts";
import { act } from "../orders/act.ts";
import { Action, type ActionInput } from "../orders/action.ts";
import { book } from "../orders/book.ts";
import { type BookingInput, BookingRequest } from "../orders/booking-request.ts";
import type { Circumstances } from "../orders/circumstances.ts";
import type { Order } from "../orders/order.ts";
import type { Stage } from "../orders/stages.ts";
import { defaultSettings } from "../partners/settings.ts";
import { mondayMorning } from "./dubai.ts";

export const ali = "00000000-0000-4000-8000-00000000000a";
export const omar = "00000000-0000-4000-8000-00000000000b";

export const office: Circumstances = {
  now: mondayMorning,
  actor: { kind: "person", id: "coordinator", role: "coordinator" },
  settings: defaultSettings,
  priceList: defaultPriceList,
};

export const sam = { firstName: "Sam", phoneNumber: "50 123 4567", email: "sam@example.com" };
export const on = (date: string, time = "10:00-11:00") => ({ option: "in-person", date, time });
export const services = (...ids: string[]) => ids.map((id) => ({ id }));

/** AED 69, booked on Monday 11 January, collected on Tuesday and delivered on Thursday. */
export function anOrder(changes: Partial<BookingInput> = {}, how: Partial<Parameters<typeof book>[1]> = {}) {
  const request = parseInput(BookingRequest, {
    customerDetails: sam,
    selectedServices: services("wash-fold", "clean-iron"),
    pickupDetails: on("Tomorrow"),
    deliveryDetails: on("+2 days"),
    address: { street: "Marina Gate 1" },
    ...changes,
  });
  const { now = mondayMorning } = how;
  return book(request, {
    settings: defaultSettings,
    source: "online",
    verified: true,
    now,
    chosenAt: now,
    ...how,
  });
}

export function after(order: Order, actions: ActionInput[], how: Partial<Circumstances> = {}) {
  return actions.reduce(
    (current, action) => act(current, parseInput(Action, action), { ...office, ...how }).order,
    order,
  );
}

const wholeWay: ActionInput[] = [
  { action: "request_quote" },
  { action: "send_quote", amountFils: 12_000 },
  { action: "accept_quote" },
  { action: "dispatch_pickup" },
  { action: "start_pickup" },
  { action: "complete_pickup", bagCount: 2 },
  { action: "start_cleaning" },
  { action: "mark_ready" },
  { action: "dispatch_delivery" },
  { action: "mark_delivered", bagCount: 2 },
  { action: "confirm_delivery" },
  { action: "set_status", status: "completed" },
];

/** An order that Ali drives, walked to `stage` one action at a time. */
export function anOrderAt(stage: Stage, booked = anOrder()) {
  const assigned = after(booked, [
    { action: "assign", leg: "pickup", technicianId: ali },
    { action: "assign", leg: "delivery", technicianId: ali },
  ]);
  if (stage === "cancelled") return after(assigned, [{ action: "cancel", note: "Travelling" }]);
  return wholeWay.reduce(
    (order, action) => (order.stage === stage ? order : after(order, [action])),
    assigned,
  );
}
