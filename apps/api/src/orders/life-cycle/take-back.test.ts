import { eq, inArray } from "drizzle-orm";
import { expect, test } from "vitest";
import { confirmDeliveries } from "../../care/confirmations/confirm-deliveries.ts";
import { booking } from "../../testing/bookings.ts";
import { limitedKey } from "../../testing/books.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { orderMoves, orders } from "../records/tables.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

async function anOrderAt(stage, options, changes) {
  const laundry = await createLaundry(options);
  const order = await laundry.book(changes);
  await laundry.advance(order, stage);
  const send = (action, by = laundry.owner) => by.post(`/api/orders/${order.id}/actions`, action);
  const takeBack = (more, by) => send({ action: "take_back", note: "Wrong order", ...more }, by);
  return { laundry, order, send, takeBack, stage: async () => (await laundry.read(order)).stage };
}

const cancel = { action: "cancel", note: "Travelling" };

test("a move that is named twice, even at once, is taken back once, and the history gains a row", async () => {
  const { laundry, order, send, takeBack, stage } = await anOrderAt("confirmed");
  const { eventId, data } = await send(cancel);

  const answers = await Promise.all([1, 2].map(() => takeBack({ eventId, version: data.version })));

  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await stage()).toBe("confirmed");
  expect((await laundry.history(order)).slice(2)).toMatchObject([
    { id: eventId, event: "cancel" },
    { event: "take_back", note: "Wrong order", details: { undone: { eventId, event: "cancel" } } },
  ]);
  const { timeline } = await dataOf(holderOf(laundry, order).get("/tracking"));
  expect(timeline.filter(({ at }) => at).map(({ milestone }) => milestone)).toEqual(["new", "confirmed"]);
});

test("moves go back one by one, past notes and corrections, as far as the booking", async () => {
  const { laundry, order, send, takeBack } = await anOrderAt("confirmed");
  await send(cancel);
  await takeBack();
  await send({ action: "edit", address: { street: "Cluster D" } });
  expect((await send({ action: "note", note: "Rang" })).eventId).toBeNull();

  expect((await takeBack()).data).toMatchObject({ stage: "new", address: { street: "Cluster D" } });
  expect(await takeBack()).toMatchObject({ status: 409, error: "This order has no move to take back" });
  expect((await laundry.read(order)).stage).toBe("new");
});

test("only the latest move of this order can be named", async () => {
  const { laundry, order, takeBack, stage } = await anOrderAt("picked_up");
  const [booked, accepted] = await laundry.history(order);
  const other = await laundry.book();
  const theirs = await laundry.owner.put(`/api/orders/${other.id}`, { status: "confirmed" });

  expect((await takeBack({ eventId: accepted.id })).error).toMatch(/^The order has moved on since/);
  expect((await takeBack({ eventId: booked.id })).error).toMatch(/^That is not a move/);
  expect((await takeBack({ eventId: theirs.eventId })).status).toBe(404);
  expect((await takeBack({}, (await createLaundry()).owner)).status).toBe(404);
  expect(await stage()).toBe("picked_up");
});

test("one's own move needs nothing for ten seconds; later, a reason, and after the handover a manager", async () => {
  const { laundry, send, takeBack, stage } = await anOrderAt("out_for_delivery");
  const [clerk, colleague] = [await laundry.hire("coordinator"), await laundry.hire("coordinator")];
  await send({ action: "mark_delivered" }, clerk);
  laundry.clock.set("2027-01-11T04:00:10Z");
  expect((await takeBack({}, colleague)).status).toBe(403);
  expect((await takeBack({ note: undefined }, clerk)).data.stage).toBe("out_for_delivery");

  await send({ action: "mark_delivered" }, clerk);
  laundry.clock.set("2027-01-11T04:00:30Z");
  const manager = await laundry.hire("manager");
  expect((await takeBack({}, clerk)).status).toBe(403);
  expect(await takeBack({ note: "" }, manager)).toMatchObject({ status: 400, field: "note" });
  expect(await stage()).toBe("pending_confirmation");
  expect((await takeBack({}, manager)).data.stage).toBe("out_for_delivery");
  expect((await takeBack({}, colleague)).data.stage).toBe("ready");
});

test("after the handover a limited key needs the scope for refunds", async () => {
  const { laundry, takeBack } = await anOrderAt("pending_confirmation");
  const ordersOnly = await limitedKey(laundry, ["orders:write"]);

  expect((await takeBack({}, ordersOnly)).status).toBe(403);
  expect((await takeBack({}, await limitedKey(laundry, ["orders:write", "refunds:write"]))).status).toBe(200);
  expect((await takeBack({}, ordersOnly)).data.stage).toBe("ready");
});

test("a cancelled order has its place again, unless someone took it meanwhile", async () => {
  const { laundry, send, takeBack, stage } = await anOrderAt("confirmed", { settings: { stopsPerHour: 1 } });
  const rival = () => laundry.newCustomer().post("/api/orders", booking());
  await send(cancel);
  await takeBack();
  expect((await rival()).code).toBe("slot_full");

  await send(cancel);
  expect((await rival()).status).toBe(201);
  expect((await takeBack()).code).toBe("slot_full");
  expect((await takeBack({ override: true }, laundry.integrator)).code).toBe("slot_full");
  expect(await stage()).toBe("cancelled");
  expect((await takeBack({ override: true })).data.stage).toBe("confirmed");
});

test("a technician who has left gets no stop back", async () => {
  const { laundry, send, takeBack } = await anOrderAt("pickup_dispatched");
  const { data } = await send(cancel);
  await dataOf(laundry.owner.patch(`/api/technicians/${data.pickup_leg.technician.id}`, { active: false }));

  expect((await takeBack()).data).toMatchObject({ stage: "confirmed", pickup_leg: { technician: null } });
});

test.each([
  ["a rejection", ["reject", "take_back", "accept"], 2],
  ["an acceptance", ["accept", "take_back"], 1],
  [
    "a rejection, after the customer has stopped the series too,",
    ["stop", "reject", "take_back", "accept"],
    1,
  ],
])("taking back %s leaves a weekly series as it would have been", async (_, steps, orderCount) => {
  const { laundry, order, send } = await anOrderAt("new", {}, { frequency: "weekly" });
  for (const action of steps)
    await dataOf(
      action === "stop"
        ? laundry.owner.post(`/api/orders/${order.id}/series/stop`)
        : send({ action, note: "Why" }),
    );

  laundry.clock.set("2027-01-12 00:05");
  await bookOccurrences.run(laundry.installation);

  expect(await laundry.orders()).toHaveLength(orderCount);
});

test("the timer waits again before it repeats a confirmation that was taken back", async () => {
  const { laundry, takeBack, stage } = await anOrderAt("delivered");
  const stageOn = async (day) => {
    laundry.clock.set(`${day} 08:00`);
    await confirmDeliveries.run(laundry.installation);
    return stage();
  };
  await stageOn("2027-01-20");
  await takeBack();

  expect([await stageOn("2027-01-21"), await stageOn("2027-01-22")]).toEqual([
    "pending_confirmation",
    "delivered",
  ]);
});

test("erasing a customer erases what their moves kept", async () => {
  const { laundry, order, send, takeBack } = await anOrderAt("confirmed");
  const { db } = laundry.installation;
  await send(cancel);
  const ids = (await laundry.history(order)).map(({ id }) => id);
  const kept = () => db.$count(orderMoves, inArray(orderMoves.eventId, ids));
  expect(await kept()).toBe(2);

  const [{ customerId }] = await db.select().from(orders).where(eq(orders.id, order.id));
  await dataOf(laundry.owner.post(`/api/privacy/${customerId}/erase`));

  expect(await kept()).toBe(0);
  expect((await takeBack()).error).toMatch(/^This customer was erased/);
});
