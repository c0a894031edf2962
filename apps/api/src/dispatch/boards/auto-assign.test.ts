import { expect, test } from "vitest";
import { assign, pressBulk } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, onPhoneOf, refs, shift } from "../../testing/planning.ts";

const assignAll = (fleet, orders) =>
  dataOf(
    fleet.owner.post("/api/bulk-actions", {
      action: "assign",
      targets: orders.map(({ id, version }) => ({ id, version, leg: "pickup" })),
    }),
  );

test("Auto-assign gives a stop to the van that passes it, and the planner may still move it", async () => {
  const fleet = await createFleet();
  await assign(fleet, await fleet.acceptAt(-10), "pickup", fleet.ali);
  await assign(fleet, await fleet.acceptAt(10), "pickup", fleet.bilal);
  await assign(fleet, await fleet.acceptAt(11), "pickup", fleet.bilal);
  const order = await fleet.bookAt(9);

  await pressBulk(fleet, "new", "accept_and_assign");

  expect((await fleet.read(order)).pickup_leg.technician.name).toBe("Bilal");
  expect(
    (await fleet.plannedDay()).day.stops.find(({ orderId }) => orderId === order.id).pinnedTo,
  ).toBeNull();
});

test("Auto-assign passes over the nearest technician if the stop would make another late", async () => {
  const fleet = await createFleet();
  await assign(fleet, await fleet.acceptAt(20), "pickup", fleet.ali);
  await assign(fleet, await fleet.acceptAt(-20), "pickup", fleet.ali);
  const order = await fleet.acceptAt(20);

  await pressBulk(fleet, "planned", "assign");

  expect((await fleet.read(order)).pickup_leg.technician.name).toBe("Bilal");
});

test("Auto-assign never picks someone on their day off", async () => {
  const fleet = await createFleet();
  await fleet.configure({ shop: null, shifts: { [fleet.ali.id]: shift({ daysOff: [1] }) } });
  const orders = [await fleet.acceptAt(1), await fleet.acceptAt(2)];

  await pressBulk(fleet, "planned", "assign");

  for (const order of orders) expect((await fleet.read(order)).pickup_leg.technician.name).toBe("Bilal");
});

test.each([
  ["set", {}],
  ["not set", { shop: null }],
])(
  "with the shop %s, a stop outside every shift and a failed pickup are skipped, with the reason",
  async (_, shop) => {
    const fleet = await createFleet();
    await fleet.configure({ ...shop, shifts: { [fleet.ali.id]: shift({ ends: "14:00" }) } });
    await dataOf(fleet.change({ kind: "shift", technicianId: fleet.bilal.id, was: "usual", shift: "off" }));
    const morning = await fleet.acceptAt(1);
    const evening = await fleet.acceptAt(1, { time: "18:00-19:00" });
    const failed = await fleet.act(await fleet.acceptAt(2), { action: "fail_pickup", note: "Nobody home" });

    expect(await assignAll(fleet, [morning, evening, failed])).toMatchObject([
      { outcome: "done", detail: "Pickup: Ali" },
      { outcome: "refused", detail: "Pickup: It falls outside every shift" },
      { outcome: "refused", detail: "Pickup: The last attempt failed, and it needs a new slot" },
    ]);
    expect([await onPhoneOf(fleet.ali), await onPhoneOf(fleet.bilal)]).toEqual([refs(morning), []]);
  },
);

test("a stop for which every route is full is skipped, also when two people press at once", async () => {
  const fleet = await createFleet();
  await fleet.configure({ minutesPerStop: 40 });
  const orders = [];
  for (let count = 0; count < 6; count++) orders.push(await fleet.acceptAt(1));

  const results = (
    await Promise.all([assignAll(fleet, orders.slice(0, 3)), assignAll(fleet, orders.slice(3))])
  ).flat();

  expect(results.map(({ detail }) => detail).toSorted()).toEqual([
    ...["Pickup: Ali", "Pickup: Ali", "Pickup: Bilal", "Pickup: Bilal"],
    ...Array(2).fill("Pickup: Every route is full at that time"),
  ]);
});

test("the usual shift covers a laundry that opens before it", async () => {
  const fleet = await createFleet({
    settings: { openingHours: Array(7).fill({ opens: "06:00", closes: "20:00" }) },
  });

  expect(await assignAll(fleet, [await fleet.acceptAt(1, { time: "06:00-07:00" })])).toMatchObject([
    { outcome: "done" },
  ]);
});

test("with no shop, a stop left from yesterday goes to whoever has least to do today", async () => {
  const fleet = await createFleet();
  await fleet.configure({ shop: null });
  const overdue = await fleet.acceptAt(1);
  await assign(fleet, await fleet.acceptAt(2, { date: "2027-01-13" }), "pickup", fleet.ali);
  fleet.clock.set("2027-01-13 08:30");

  expect(await assignAll(fleet, [overdue])).toMatchObject([{ detail: "Pickup: Bilal" }]);
});
