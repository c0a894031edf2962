import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

async function laundryWithOrder() {
  const laundry = await createLaundry();
  const order = await laundry.book();
  return { laundry, order, put: (body) => laundry.integrator.put(`/api/orders/${order.id}`, body) };
}

test("a status change is kept with its notes, its label and the real caller", async () => {
  const { laundry, order, put } = await laundryWithOrder();
  laundry.clock.advance({ minutes: 5 });

  const answer = await put({ status: "confirmed", notes: "Rang first", changedBy: "partner-dashboard" });

  expect(answer.data).toMatchObject({
    status: "confirmed",
    version: 2,
    updated_at: "2027-01-11T04:05:00.000Z",
  });
  expect(await laundry.history(order)).toMatchObject([
    { event: "book", to_stage: "new", actor: { kind: "customer" } },
    {
      from_stage: "new",
      to_stage: "confirmed",
      note: "Rang first",
      changed_by: "partner-dashboard",
      actor: { kind: "api_key", name: "Marketplace" },
    },
  ]);
});

test("in_progress means the pickup before it is made, and cleaning after", async () => {
  const { put } = await laundryWithOrder();

  expect((await put({ status: "in_progress" })).data.stage).toBe("pickup_started");
  expect((await put({ status: "picked_up" })).data.stage).toBe("picked_up");
  expect((await put({ status: "in_progress" })).data.stage).toBe("cleaning");
});

test("ready adopts the estimate, with the express surcharge, as the bill", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book({
    selectedServices: [{ id: "wash-fold" }],
    deliveryDetails: { date: "+1 day" },
  });
  expect(order).toMatchObject({ express: true, total_amount: 65 });

  const { data } = await laundry.owner.put(`/api/orders/${order.id}`, { status: "ready" });

  expect(data).toMatchObject({ total_amount: 97.5, total_is_estimate: false });
});

test.each([
  ["ready", "confirmed"],
  ["delivered", "cancelled"],
  ["completed", "delivered"],
  ["cancelled", "new"],
  ["cancelled", "completed"],
])("an order that is %s cannot become %s", async (from, to) => {
  const { laundry, order, put } = await laundryWithOrder();
  const { data: before } = await put({ status: from });

  expect(await put({ status: to, notes: "Lost?" })).toMatchObject({ status: 409, code: "status_conflict" });

  expect(await laundry.read(order)).toEqual(before);
  expect(await laundry.history(order)).toHaveLength(2);
});

test("the same status again changes nothing, and notes add up", async () => {
  const { laundry, order, put } = await laundryWithOrder();

  expect((await put({ status: "new" })).data.version).toBe(1);
  await put({ status: "new", notes: "First" });
  await put({ notes: "Second" });

  expect((await laundry.history(order)).map(({ note }) => note)).toEqual(["", "First", "Second"]);
});

test("a write from an old version is refused", async () => {
  const { laundry, order, put } = await laundryWithOrder();
  await put({ status: "confirmed", version: 1 });

  expect(await put({ status: "cancelled", version: 1 })).toMatchObject({
    status: 409,
    code: "stale_version",
  });

  expect((await laundry.read(order)).status).toBe("confirmed");
});

test("an order may be completed with money owed", async () => {
  const { put } = await laundryWithOrder();

  expect((await put({ status: "completed" })).data).toMatchObject({ status: "completed", balance_due: 69 });
});
