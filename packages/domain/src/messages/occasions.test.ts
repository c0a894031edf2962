import { expect, test } from "vitest";
import { after, anOrder, anOrderAt, on } from "../testing/orders.ts";
import { isStillTrue, messageAfter, needsReminder } from "./occasions.ts";

test.each([
  ["new", { action: "request_quote" }, null],
  ["quote_sent", { action: "send_quote", amountFils: 9000 }, "quote"],
  ["quote_sent", { action: "accept_quote" }, "accepted"],
  ["quote_sent", { action: "decline_quote" }, "cancelled"],
  ["confirmed", { action: "dispatch_pickup" }, null],
  ["pickup_dispatched", { action: "assign", leg: "pickup", technicianId: null }, null],
  ["pickup_started", { action: "fail_pickup", note: "Nobody home" }, "missed"],
  ["cleaning", { action: "reschedule", deliveryDetails: on("2027-01-16"), note: "Asked to" }, "rescheduled"],
  ["cleaning", { action: "set_status", status: "completed" }, "delivered"],
  ["ready", { action: "note", note: "Call first" }, null],
  ["out_for_delivery", { action: "fail_delivery", note: "Nobody home" }, "missed"],
  ["pending_confirmation", { action: "dispute_delivery", note: "Not here" }, null],
  ["pending_confirmation", { action: "confirm_delivery" }, null],
  ["cancelled", { action: "note", note: "Refunded" }, null],
])("at %s, %j tells the customer: %s", (stage, action, kind) => {
  const before = anOrderAt(stage);
  const changed = after(before, [action]);

  expect(messageAfter({ event: action.action, before, after: changed })).toBe(kind);
  if (kind) expect(isStillTrue(kind, changed, new Date())).toBe(true);
});

test("a bill above the customer's limit asks once for each total, and 'ready' waits for the approval", () => {
  const weigh = (grams) => ({ action: "itemise", items: [{ id: "wash-fold", grams }] });
  const actions = [
    weigh(10_500),
    weigh(12_000),
    { action: "mark_ready" },
    { action: "approve_bill", totalFils: 12_998 },
  ];
  let order = anOrderAt("cleaning", anOrder({ askAboveFils: 8000 }));
  order = { ...order, quote: null, approvedFils: 0 };

  const told = actions.map((action) => {
    const before = order;
    order = after(before, [action]);
    return messageAfter({ event: action.action, before, after: order });
  });

  expect(told).toEqual(["approval", "approval", null, "ready"]);
});

test("an Unverified order that was accepted hears of its cancellation", () => {
  const before = anOrderAt("confirmed", anOrder({}, { verified: false }));
  const cancelled = after(before, [{ action: "cancel", note: "Van broke down" }]);

  expect(messageAfter({ event: "cancel", before, after: cancelled })).toBe("cancelled");
});

test.each([
  ["06:59", "08:00", true],
  ["07:00", "08:00", false],
  ["06:00", "10:00", false],
])("a 10:00 pickup that was booked at %s needs a reminder at %s: %s", (booked, now, needed) => {
  const at = (time) => new Date(`2027-01-12T${time}+04:00`);

  expect(needsReminder({ ...anOrderAt("confirmed"), createdAt: at(booked) }, at(now))).toBe(needed);
});
