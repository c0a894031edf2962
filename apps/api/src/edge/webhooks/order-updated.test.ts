import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { oldOrder } from "../../testing/switching.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";

async function listeningLaundry() {
  const laundry = await laundryWithWebhook({ events: ["order.updated"] });
  /** The data of the events that `change` brings. */
  async function heardOf(change) {
    const known = new Set((await laundry.log()).map(({ id }) => id));
    await change();
    return (await laundry.log()).filter(({ id }) => !known.has(id)).map(({ payload }) => payload.data);
  }
  return { ...laundry, heardOf };
}

test("a new slot is heard, by the names that the order has for it", async () => {
  const laundry = await listeningLaundry();
  const order = await laundry.book();
  const deliveryDetails = { date: "2027-01-20", time: order.delivery_time };

  await laundry.act(order, { action: "reschedule", note: "Away", deliveryDetails });
  await laundry.work();

  expect(laundry.receiver.requests.map(({ event }) => event)).toMatchObject([
    { type: "order.updated", data: { order_id: order.id, version: 2, taken_back: false } },
  ]);
  expect(laundry.receiver.requests[0].event.data.changed).toContain("delivery_date");
  expect(laundry.receiver.requests[0].event.data.changed).not.toContain("pickup_date");
});

test("changed details are named, and their values are not sent", async () => {
  const { book, act, heardOf } = await listeningLaundry();
  const order = await book();

  const heard = await heardOf(() =>
    act(order, {
      action: "edit",
      customerDetails: { ...booking().customerDetails, firstName: "Zubaida" },
      priority: "urgent",
    }),
  );

  expect(heard).toMatchObject([{ changed: ["customer_first_name", "priority"] }]);
  expect(JSON.stringify(heard)).not.toContain("Zubaida");
});

test("a technician is heard as a part of the leg, and a bill by its lines and total", async () => {
  const { book, act, advance, hire, heardOf } = await listeningLaundry();
  const order = await advance(await book(), "cleaning");
  const { id: technicianId } = await hire("technician");

  const [assigned] = await heardOf(() => act(order, { action: "assign", leg: "delivery", technicianId }));
  const [billed] = await heardOf(() =>
    act(order, { action: "itemise", items: [{ id: "wash-fold", grams: 9000 }] }),
  );

  expect(assigned.changed).toEqual(expect.arrayContaining(["delivery_leg", "delivery_leg.technician"]));
  expect(billed.changed).toEqual(expect.arrayContaining(["lines", "total_amount", "total_is_estimate"]));
});

test("a change of stage is heard too, and so is taking it back", async () => {
  const { book, act, heardOf } = await listeningLaundry();
  const order = await book();

  const heard = await heardOf(async () => {
    await act(order, "accept");
    await act(order, { action: "take_back", note: "Wrong order" });
  });

  expect(heard).toMatchObject([
    { changed: ["status", "stage", "flags"], stage: "confirmed", taken_back: false },
    { changed: ["status", "stage", "flags"], stage: "new", taken_back: true },
  ]);
});

test("a note changes no field, and a repeated request is heard once", async () => {
  const { book, act, integrator, heardOf } = await listeningLaundry();
  const order = await book();
  const confirm = () =>
    dataOf(integrator.put(`/api/orders/${order.id}`, { status: "confirmed" }, { "idempotency-key": "a" }));

  expect(await heardOf(() => act(order, { action: "note", note: "Ring twice" }))).toEqual([]);
  expect(await heardOf(() => confirm().then(confirm))).toHaveLength(1);
});

test("a mended old order is heard", async () => {
  const { owner, heardOf } = await listeningLaundry();
  const { id } = await dataOf(owner.post("/api/orders/carry-over", oldOrder()));

  const heard = await heardOf(() => dataOf(owner.patch(`/api/orders/${id}/carry-over`, { totalFils: 9000 })));

  expect(heard).toMatchObject([{ total_amount: 90, changed: expect.arrayContaining(["total_amount"]) }]);
});

test("an erasure is heard, so that a copy kept elsewhere can be blanked", async () => {
  const { book, act, owner, heardOf } = await listeningLaundry();
  const order = await act(await book(), { action: "set_status", status: "delivered" });
  const { id } = await dataOf(owner.post("/api/privacy/search", { phone: order.customer_phone }));

  const heard = await heardOf(() => dataOf(owner.post(`/api/privacy/${id}/erase`, {})));

  expect(heard).toMatchObject([
    {
      version: order.version + 1,
      changed: expect.arrayContaining(["customer_phone", "address", "order_link"]),
    },
  ]);
});

test("a delivery address and the planner's choice of technician are heard like any other change", async () => {
  const { book, act, hire, owner, heardOf } = await listeningLaundry();
  const order = await act(await book(), "accept");
  const { id: technicianId } = await hire("technician");
  await act(order, { action: "assign", leg: "pickup", technicianId });
  const deliveryAddress = { street: "Bay Square 4", area: "Business Bay" };
  const change = { kind: "shift", technicianId, was: "usual", shift: "off" };

  const moved = await heardOf(() => act(order, { action: "edit", deliveryAddress }));
  const planned = await heardOf(() =>
    dataOf(owner.post("/api/planner/changes", { key: crypto.randomUUID(), date: order.pickup_date, change })),
  );

  expect(moved).toMatchObject([{ changed: expect.arrayContaining(["delivery_address"]) }]);
  expect(planned).toMatchObject([{ changed: expect.arrayContaining(["pickup_leg.technician"]) }]);
});
