import { expect, test } from "vitest";
import { assign, pressBulk, readBoard } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const target = ({ id, version }, leg = "pickup") => ({ id, version, leg });
const send = (laundry, action, targets) =>
  dataOf(laundry.owner.post("/api/bulk-actions", { action, targets }));

test("Dispatch All skips the stop with no technician, and a reload agrees", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const orders = [await laundry.book(), await laundry.book(), await laundry.book()];
  await pressBulk(laundry, "new", "accept");
  await assign(laundry, orders[0], "pickup", ali);
  await assign(laundry, orders[2], "pickup", ali);
  laundry.clock.advance({ days: 1 });

  const report = await pressBulk(laundry, "today", "dispatch");

  expect(report.map(({ outcome }) => outcome)).toEqual(["done", "no_technician", "done"]);
  const { rows } = await readBoard(laundry, "today");
  expect(rows.map(({ order }) => order.stage)).toEqual([
    "pickup_dispatched",
    "confirmed",
    "pickup_dispatched",
  ]);
});

test("Dispatch All Ready leaves laundry that is still being cleaned", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const ready = await laundry.advance(await laundry.book(), "ready", ali);
  const cleaning = await laundry.advance(await laundry.book(), "cleaning", ali);
  await assign(laundry, ready, "delivery", ali);
  const ticked = await assign(laundry, cleaning, "delivery", ali);

  expect(await pressBulk(laundry, "delivery", "dispatch")).toMatchObject([{ id: ready.id, outcome: "done" }]);
  expect(await send(laundry, "dispatch", [target(ticked, "delivery")])).toEqual([
    { outcome: "refused", detail: "The laundry is not ready yet", eventIds: [] },
  ]);
});

test("an order that changed after the count was confirmed is skipped, with the reason", async () => {
  const [laundry, other] = [await createLaundry(), await createLaundry()];
  const [rejected, edited, untouched, theirs] = [
    await laundry.book(),
    await laundry.book(),
    await laundry.book(),
    await other.book(),
  ];
  await laundry.act(rejected, { action: "reject", note: "Out of area" });
  await laundry.act(edited, { action: "edit", priority: "urgent" });

  const results = await send(
    laundry,
    "accept",
    [rejected, edited, theirs, untouched].map((order) => target(order)),
  );

  expect(results).toEqual([
    { outcome: "refused", detail: "This order is now “Cancelled”, so that cannot be done", eventIds: [] },
    {
      outcome: "refused",
      detail: "Someone else has just changed this order. Please look at it again",
      eventIds: [],
    },
    { outcome: "refused", detail: "There is no such order", eventIds: [] },
    { outcome: "done", detail: "", eventIds: [expect.any(Number)] },
  ]);
  expect((await other.read(theirs)).stage).toBe("new");
});

test("Auto-assign accepts, then balances by hour and by day, and keeps a manual choice", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  await laundry.hire("technician", { firstName: "Bilal" });
  await laundry.hire("technician", { firstName: "Aaron", active: false });
  const book = (time) => laundry.book({ address: null, pickupDetails: { time } });
  const orders = [
    await book("10:00-11:00"),
    await book("10:00-11:00"),
    await book("14:00-15:00"),
    await book("16:00-17:00"),
  ];
  await assign(laundry, orders[0], "pickup", ali);

  await pressBulk(laundry, "new", "accept_and_assign");

  const after = await Promise.all(orders.map(laundry.read));
  const drivers = (leg) => after.map((order) => order[leg].technician.name);
  expect(after.map(({ stage }) => stage)).toEqual(Array(4).fill("confirmed"));
  expect(drivers("pickup_leg").slice(0, 2)).toEqual(["Ali", "Bilal"]);
  expect(drivers("pickup_leg").toSorted()).toEqual(["Ali", "Ali", "Bilal", "Bilal"]);
  expect(drivers("delivery_leg").toSorted()).toEqual(["Ali", "Ali", "Bilal", "Bilal"]);
});

test("with no technician, Auto-assign says so and accepts nothing", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  expect(await pressBulk(laundry, "new", "accept_and_assign")).toMatchObject([
    {
      outcome: "refused",
      detail: "There is no active technician. Please add one on the Users page",
      eventIds: [],
    },
  ]);
  expect(await laundry.read(order)).toMatchObject({ stage: "new", version: order.version });
});
