import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { after, ali, anOrder, anOrderAt, office, on, services } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { act } from "./act.ts";

const whyNot = (order, action) => refusalOf(() => after(order, [action]))?.message;
const reschedule = (slots) => ({ action: "reschedule", note: "Asked by phone", ...slots });

test("dispatch needs a technician, an address, and laundry that is ready", () => {
  const dispatch = { action: "dispatch_pickup" };
  expect(whyNot(after(anOrder(), [{ action: "accept" }]), dispatch)).toBe("No technician is assigned");
  expect(whyNot(anOrderAt("confirmed", anOrder({ address: null })), dispatch)).toBe(
    "The order has no address",
  );
  expect(whyNot(anOrderAt("cleaning"), { action: "dispatch_delivery" })).toBe("The laundry is not ready yet");
  expect(whyNot(anOrderAt("cancelled"), dispatch)).toBe(
    "This order is now “Cancelled”, so that cannot be done",
  );
});

test.each([
  ["fail_pickup", "pickup_started", "confirmed"],
  ["rework", "ready", "cleaning"],
  ["fail_delivery", "out_for_delivery", "ready"],
  ["dispute_delivery", "pending_confirmation", "ready"],
])("%s goes back from %s to %s, with a reason", (action, from, to) => {
  expect(whyNot(anOrderAt(from), { action, note: " " })).toBe("Please give a reason");
  expect(after(anOrderAt(from), [{ action, note: "Why" }]).stage).toBe(to);
});

test("a failed attempt is kept, and a fresh one waits for the office", () => {
  expect(
    act(anOrderAt("pickup_started"), { action: "fail_pickup", note: "Nobody home" }, office),
  ).toMatchObject({
    endedAttempts: [{ kind: "pickup", attempt: 1, outcome: "failed", technicianId: ali }],
    order: { flags: ["needs_rescheduling"], pickup: { attempt: 2, outcome: null, startedAt: null } },
  });
});

test("Needs rescheduling stays until the stop that needs it is given a time", () => {
  const [pickup, delivery] = [{ pickupDetails: on("2027-01-13") }, { deliveryDetails: on("2027-01-20") }];
  const isFlagged = (order, slots, how) =>
    after(order, [reschedule(slots)], how).flags.includes("needs_rescheduling");

  const failed = after(anOrderAt("pickup_started"), [{ action: "fail_pickup", note: "Nobody home" }]);
  expect([isFlagged(failed, delivery), isFlagged(failed, pickup)]).toEqual([true, false]);

  const repeat = { ...anOrderAt("confirmed"), flags: ["needs_rescheduling"] };
  const holiday = { settings: { ...defaultSettings, closedDates: [repeat.delivery.date] } };
  expect([isFlagged(repeat, pickup, holiday), isFlagged(repeat, delivery, holiday)]).toEqual([true, false]);
});

test("a rescheduled pickup is called back, and keeps its technician only within the day", () => {
  const moved = (pickupDetails) => after(anOrderAt("pickup_started"), [reschedule({ pickupDetails })]);
  expect(moved(on("Tomorrow", "15:00"))).toMatchObject({
    stage: "confirmed",
    pickup: { attempt: 2, technicianId: ali },
  });
  expect(moved(on("2027-01-13")).pickup.technicianId).toBeNull();
  expect(refusalOf(() => moved(on("2027-01-15"))).message).toBe("The delivery must come after the pickup");
});

test("a different bag count at delivery needs a reason, and is flagged", () => {
  const [order, oneBag] = [anOrderAt("out_for_delivery"), { action: "mark_delivered", bagCount: 1 }];
  expect(whyNot(order, oneBag)).toBe("2 bags were collected. Please say why you are delivering 1");
  expect(after(order, [{ ...oneBag, note: "Packed together" }]).flags).toEqual(["bag_count_differs"]);
});

test("cancelling while we hold the laundry flags items to return", () => {
  const cancelled = (stage) => after(anOrderAt(stage), [{ action: "cancel", note: "Moving" }]).flags;
  expect(["pickup_started", "picked_up"].map(cancelled)).toEqual([[], ["items_to_return"]]);
});

test("a delivered order with nothing owed completes by itself", () => {
  const free = after(anOrderAt("quote_required"), [
    { action: "send_quote", amountFils: 0 },
    { action: "accept_quote" },
  ]);
  expect(after(free, [{ action: "set_status", status: "delivered" }]).stage).toBe("completed");
});

test("an edit keeps the booked rates, prices additions at today's, and stops at the bill", () => {
  const terms = { "seven-step": { priceFils: 9900, turnaroundDays: 1 } };
  const settings = {
    ...defaultSettings,
    services: defaultSettings.services.map((service) => ({ ...service, terms })),
  };
  const edit = { action: "edit", selectedServices: services("wash-fold", "ironing-only") };
  expect(after(anOrder(), [edit], { settings }).services.map(({ priceFils }) => priceFils)).toEqual([
    6500, 9900,
  ]);
  expect(whyNot(anOrderAt("ready"), edit)).toBe("The bill is final, so the services cannot change");
});
