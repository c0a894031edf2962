import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createFleet, onPhoneOf, refs, routesOf } from "../../testing/planning.ts";

async function twoPlans() {
  const fleet = await createFleet();
  const orders = [];
  for (const steps of [5, 10, 15]) orders.push(await fleet.acceptAt(steps, { time: "09:00-12:00" }));
  const [near, middle, far] = orders;
  await fleet.arrange([[far, near, middle]]);
  const first = await fleet.plannedDay();
  await fleet.arrange([[middle, far], [near]]);
  return { fleet, near, middle, far, first };
}

test("changes are undone from the latest backward, by anyone in the office, and the history keeps them", async () => {
  const { fleet, first } = await twoPlans();
  const coordinator = await fleet.hire("coordinator");
  fleet.clock.advance({ minutes: 30 });
  const undoFirst = () => coordinator.post(`/api/planner/changes/${first.changes[0].id}/undo`);

  expect(await undoFirst()).toMatchObject({
    status: 409,
    error: expect.stringContaining("undo the later change first"),
  });
  expect(await dataOf(fleet.undoLatest(undefined, coordinator))).toEqual({ stayed: 0 });
  expect((await fleet.plannedDay()).day).toEqual(first.day);

  await dataOf(undoFirst());
  await dataOf(undoFirst());
  expect(routesOf(await fleet.plan())).toEqual({ Ali: [], Bilal: [] });
  expect((await fleet.plannedDay()).changes.map(({ isUndone }) => isUndone)).toEqual([true, true]);
});

test("a stop that its new driver has begun stays with them, and the rest goes back", async () => {
  const { fleet, near, middle, far } = await twoPlans();
  await fleet.act(await fleet.read(near), "start_pickup");

  expect(await dataOf(fleet.undoLatest())).toEqual({ stayed: 1 });

  expect([await onPhoneOf(fleet.ali), await onPhoneOf(fleet.bilal)]).toEqual([refs(far, middle), refs(near)]);
});

test.each(
  Object.entries({
    dispatched: (fleet, order) => fleet.advance(order, "out_for_delivery"),
    loaded: (fleet, { id }) =>
      dataOf(
        fleet.bilal.put(`/api/van/bags/${id}`, {
          attempt: 1,
          bags: 1,
          checkedAt: fleet.clock.now().getTime(),
        }),
      ),
  }),
)("a delivery that has been %s in its new van stays there", async (_, meanwhile) => {
  const date = "2027-01-13";
  const fleet = await createFleet();
  const order = await fleet.advance(await fleet.bookAt(4, { date: "Today" }), "ready", fleet.ali);
  await fleet.arrange([[order]], date);
  await fleet.arrange([[], [order]], date);
  fleet.clock.set(`${date} 09:00`);
  await meanwhile(fleet, order);

  expect(await dataOf(fleet.undoLatest(date))).toEqual({ stayed: 1 });

  expect([await onPhoneOf(fleet.ali), await onPhoneOf(fleet.bilal)]).toEqual([[], refs(order)]);
});

test("a stop whose order has moved on since still goes back, and keeps what was done", async () => {
  const { fleet, near, middle, far } = await twoPlans();
  await fleet.act(await fleet.read(near), "dispatch_pickup");

  await dataOf(fleet.undoLatest());

  expect(await onPhoneOf(fleet.ali)).toEqual(refs(far, near, middle));
  expect((await fleet.read(near)).stage).toBe("pickup_dispatched");
});

test("a stop is not given back to someone who has left, nor a change undone by another laundry", async () => {
  const fleet = await createFleet();
  const order = await fleet.acceptAt(5);
  await fleet.arrange([[order]]);
  await fleet.arrange([[], [order]]);
  await dataOf(fleet.owner.patch(`/api/technicians/${fleet.ali.id}`, { active: false }));

  expect((await fleet.undoLatest(undefined, (await createFleet()).owner)).status).toBe(404);
  expect(await dataOf(fleet.undoLatest())).toEqual({ stayed: 1 });
  expect(await onPhoneOf(fleet.bilal)).toEqual(refs(order));
});

test("a change is still undone once a practice order on its routes has been deleted", async () => {
  const fleet = await createFleet();
  const address = { street: "Villa 7", area: "Dubai Marina" };
  const practice = await fleet.act(await fleet.book({ practice: true, address }, fleet.owner), "accept");
  const real = await fleet.acceptAt(5);
  await fleet.arrange([[practice, real]]);
  await fleet.arrange([[], [real, practice]]);
  await dataOf(fleet.owner.delete(`/api/practice-orders/${practice.id}`));

  expect(await dataOf(fleet.undoLatest())).toEqual({ stayed: 0 });

  expect(routesOf(await fleet.plan())).toEqual({ Ali: refs(real), Bilal: [] });
});
