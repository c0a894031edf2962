import { nextSteps } from "@hamper/domain/boards/next-steps";
import { hasReached } from "@hamper/domain/orders/stages";
import { transitions } from "@hamper/domain/orders/transitions";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { legs } from "../../orders/records/tables.ts";
import { pressBulk, readBoard } from "../../testing/boards.ts";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const stopsPerHour = 2;
const slot = (date) =>
  fc.record({ date: fc.constant(date), time: fc.constantFrom("10:00-11:00", "11:00-12:00", "10:00-12:00") });
const slots = fc.record({ pickupDetails: slot("2027-01-12"), deliveryDetails: slot("2027-01-14") });

const weighted = (weight, shape) => ({ weight, arbitrary: fc.record({ which: fc.nat(), ...shape }) });
const event = fc.oneof(
  weighted(4, { book: slots }),
  // Which of a row's buttons is pressed, several times over. The first is the usual next step.
  weighted(8, {
    presses: fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1, 2, 3), { minLength: 2, maxLength: 6 }),
  }),
  weighted(2, { move: fc.constantFrom(...Object.keys(transitions)) }),
  weighted(2, { reschedule: slots }),
  weighted(2, {
    bulk: fc.constantFrom(["new", "accept_and_assign"], ["planned", "dispatch"], ["delivery", "dispatch"]),
  }),
);
// The events of one moment happen at the same time.
const day = fc.array(fc.array(event, { minLength: 1, maxLength: 3 }), { minLength: 16, maxLength: 16 });

test("whatever the office and its customers do, no order is in an illegal state and no hour is oversold", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(day, async (moments) => {
    const laundry = await createLaundry({ settings: { stopsPerHour } });
    const technician = await laundry.hire("technician");
    let orders = [];
    for (const events of moments) {
      const answers = await Promise.all(events.map((event) => perform(laundry, technician, orders, event)));
      for (const answer of answers) seen.add(answer?.code);
      expect(answers.filter((answer) => answer?.status >= 500)).toEqual([]);
      orders = await laundry.orders();
      for (const order of orders) {
        seen.add(order.stage);
        expect(faultsOf(order), order.stage).toEqual([]);
      }
      await expectNoHourOversold(laundry);
    }
    await expectEachOpenOrderOnOneScreen(laundry, orders);
  });

  // Which request wins a race decides how far an order gets, so it takes several days to be sure of a handover.
  await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
  expect([...seen]).toEqual(
    expect.arrayContaining(["slot_full", "status_conflict", "cancelled", "delivered"]),
  );
}, 180_000);

async function perform(laundry, technician, orders, { which, book, bulk, presses, move, reschedule }) {
  if (book) return laundry.integrator.post("/api/orders", booking(book));
  if (bulk) return pressBulk(laundry, ...bulk);
  const order = orders[which % orders.length];
  if (!order) return;

  function take(step) {
    const [, leg] = step.match(/^assign_(.*)/) ?? [];
    const details = { leg, technicianId: technician.id, amountFils: 9000, note: "A reason", ...reschedule };
    return laundry.owner.post(`/api/orders/${order.id}/actions`, {
      action: leg ? "assign" : step,
      ...details,
    });
  }
  if (!presses) return take(move ?? "reschedule");

  let answer = { success: true, data: order };
  for (const button of presses) {
    if (answer.success) answer = await take(nextSteps({ ...answer.data, flags: [] })[button] ?? "note");
  }
  return answer;
}

function faultsOf({ stage, pickup_leg: pickup, delivery_leg: delivery }) {
  const open = [pickup, delivery].filter(({ status }) => status !== "completed" && status !== "cancelled");
  const rules =
    stage === "cancelled"
      ? { "it has no open stop": open.length === 0 }
      : {
          "the pickup is done once collected":
            (pickup.status === "completed") === hasReached(stage, "picked_up"),
          "the delivery is done once handed over":
            (delivery.status === "completed") === hasReached(stage, "pending_confirmation"),
          "only a started pickup is under way":
            (pickup.status === "in_progress") === (stage === "pickup_started"),
          "only a dispatched delivery is under way":
            (delivery.status === "in_progress") === (stage === "out_for_delivery"),
          "a dispatched pickup has a technician": !stage.startsWith("pickup_") || pickup.technician,
          "a dispatched delivery has a technician": stage !== "out_for_delivery" || delivery.technician,
        };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

async function expectNoHourOversold({ installation, id }) {
  const all = await installation.db.select().from(legs).where(eq(legs.partnerId, id));
  const held = all.filter(({ outcome }) => outcome === null || outcome === "completed");
  for (const { date, hour, startMinute, endMinute } of held) {
    expect(hour * 60 >= startMinute && hour * 60 < endMinute).toBe(true);
    expect(held.filter((other) => other.date === date && other.hour === hour).length).toBeLessThanOrEqual(
      stopsPerHour,
    );
  }
}

async function expectEachOpenOrderOnOneScreen(laundry, orders) {
  const pages = await Promise.all(["new", "planned", "delivery"].map((board) => readBoard(laundry, board)));
  const listed = pages.flatMap(({ rows }) => rows.map(({ order }) => order.id));
  const open = orders.filter(({ stage }) => stage !== "cancelled").map(({ id }) => id);
  expect(listed.toSorted()).toEqual(open.toSorted());
}
