import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { legs } from "./orders/records/tables.ts";
import { dataOf } from "./testing/client.ts";
import { createLaundry } from "./testing/laundry.ts";
import { holderOf } from "./testing/order-link.ts";
import { standingOf } from "./testing/scores.ts";

const slot = (date) => ({ date, time: "11:00-12:00" });
const plain =
  `accept reject request_quote accept_quote decline_quote dispatch_pickup start_pickup complete_pickup
  fail_pickup start_cleaning mark_ready rework dispatch_delivery mark_delivered fail_delivery confirm_delivery
  dispute_delivery cancel`.split(/\s+/);
const moves = (technicianId) => [
  ...plain.map((action) => ({ action, bagCount: 2 })),
  { action: "send_quote", amountFils: 12_000 },
  ...["ready", "delivered", "completed"].map((status) => ({ action: "set_status", status })),
  ...["pickup", "delivery"].flatMap((leg) => [
    { action: "arrive", leg },
    { action: "assign", leg, technicianId },
    { action: "assign", leg, technicianId: null },
  ]),
  { action: "reschedule", pickupDetails: slot("2027-01-14") },
  { action: "reschedule", deliveryDetails: slot("2027-01-21") },
  { action: "itemise", items: [{ name: "Kandura", priceFils: 1500, quantity: 3 }] },
  { action: "edit", selectedServices: [{ id: "curtains" }] },
  { action: "clear_flag", flag: "needs_rescheduling" },
];

/** Each start leads to moves that a random walk from a booking would seldom reach. */
const starts = [
  [],
  ["request_quote"],
  ["request_quote", "send_quote"],
  ["accept", "fail_pickup"],
  ["accept", "assign"],
  ["accept", "assign", "start_pickup"],
  ["accept", "assign", "start_pickup", "complete_pickup"],
  ["set_status"],
  ["set_status", "assign delivery"],
  ["set_status", "assign delivery", "dispatch_delivery"],
  ["set_status", "assign delivery", "dispatch_delivery", "mark_delivered"],
];

test("any move followed by take_back restores the order, the counts, the figures, the points and what is owed", async () => {
  const laundry = await createLaundry({ settings: { stopsPerHour: 50 } });
  const { owner, clock, installation } = laundry;
  const ali = await laundry.hire("technician");
  const all = moves(ali.id);
  const get = (path) => dataOf(owner.get(path));
  const send = (order, move) => owner.post(`/api/orders/${order.id}/actions`, { note: "Why", ...move });
  const named = (words) => all.find(({ action, leg }) => `${action} ${leg}`.startsWith(words));

  async function everything(order) {
    const { version, updated_at, ...seen } = await laundry.read(order);
    return {
      seen,
      attempts: await installation.db
        .select()
        .from(legs)
        .where(eq(legs.orderId, order.id))
        .orderBy(legs.kind, legs.attempt),
      timeline: (await dataOf(holderOf(laundry, order).get("/tracking"))).timeline,
      counts: await get("/api/orders/counts"),
      figures: (await get("/api/overview?from=2027-01-11&to=2027-01-13")).current,
      points: [await standingOf(owner), await standingOf(ali)].map(({ currentPoints }) => currentPoints),
      receivables: (await get("/api/trial-balance")).accounts.find(({ account }) => account === "receivables")
        .closingFils,
    };
  }

  const takenBack = new Set();
  const shuffled = fc.shuffledSubarray(all, { minLength: all.length });
  const walks = fc.sample(shuffled, { seed: 16, numRuns: starts.length });
  for (const [index, start] of starts.entries()) {
    clock.set("2027-01-11 08:00");
    const order = await laundry.book({ deliveryDetails: { option: "in-person", ...slot("2027-01-18") } });
    for (const words of start) await dataOf(send(order, named(words)));
    const before = await everything(order);

    for (const move of walks[index]) {
      clock.set("2027-01-12 10:30");
      const { eventId } = await send(order, move);
      if (!eventId) continue;
      // The figures are read in between, so that a stale day would show.
      await everything(order);
      clock.set("2027-01-13 09:00");
      await dataOf(send(order, { action: "take_back", eventId }));
      expect(await everything(order), `${start} and ${move.action}`).toEqual(before);
      takenBack.add(move.action);
    }
  }
  expect(takenBack).toEqual(new Set(all.map(({ action }) => action)));
}, 180_000);
