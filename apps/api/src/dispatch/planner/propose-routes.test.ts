import { expect, test } from "vitest";
import { assign, pressBulk } from "../../testing/boards.ts";
import { createFleet, leftOutOf, routesOf, shift } from "../../testing/planning.ts";

const refs = (...orders) => orders.map(({ ref_no }) => ref_no);

test("two neighbourhoods with the same slot get a van each, and proposing changes nothing", async () => {
  const fleet = await createFleet();
  const north = [await fleet.acceptAt(15), await fleet.acceptAt(16)];
  const south = [await fleet.acceptAt(-15), await fleet.acceptAt(-16)];

  const routes = Object.values(routesOf(await fleet.propose())).map((route) => route.toSorted());

  expect(routes.toSorted()).toEqual([refs(...north), refs(...south)]);
  expect(await fleet.read(north[0])).toEqual(north[0]);
});

test("a stop that cannot be driven is listed with its reason", async () => {
  const fleet = await createFleet();
  const morning = shift({ ends: "14:00" });
  await fleet.configure({ shifts: { [fleet.ali.id]: morning, [fleet.bilal.id]: shift({ daysOff: [1] }) } });
  const byArea = await fleet.acceptAt(0, {}, { location: null, area: "Dubai Marina" });
  const unaccepted = await fleet.bookAt(1);
  const lost = await fleet.acceptAt(0, {}, { location: null, area: "Behind the mosque" });
  const evening = await fleet.acceptAt(1, { time: "18:00-19:00" });
  const far = await fleet.acceptAt(100);
  const bilals = await assign(fleet, await fleet.acceptAt(2), "pickup", fleet.bilal);
  const failed = await fleet.act(await fleet.acceptAt(3), { action: "fail_pickup", note: "Nobody home" });

  const proposal = await fleet.propose();

  expect(routesOf(proposal)).toEqual({ Ali: refs(byArea) });
  expect(leftOutOf(proposal)).toEqual({
    [unaccepted.ref_no]: "not_accepted",
    [lost.ref_no]: "no_location",
    [evening.ref_no]: "outside_shift",
    [far.ref_no]: "window_unreachable",
    [bilals.ref_no]: "off_duty",
    [failed.ref_no]: "needs_rescheduling",
  });
});

test("a choice made by hand stays until it is unpinned", async () => {
  const fleet = await createFleet();
  const first = await assign(fleet, await fleet.acceptAt(10), "pickup", fleet.ali);
  const nextDoor = await assign(
    fleet,
    await fleet.acceptAt(10.1, { time: "11:00-12:00" }),
    "pickup",
    fleet.bilal,
  );

  expect(routesOf(await fleet.propose())).toEqual({ Ali: refs(first), Bilal: refs(nextDoor) });
  expect(routesOf(await fleet.propose({ pins: { [`${nextDoor.id}:pickup`]: null } }))).toEqual({
    Ali: refs(first, nextDoor),
    Bilal: [],
  });
});

test("during the day, a started stop stays first, an overdue one is still driven, and unready laundry waits", async () => {
  const fleet = await createFleet();
  await fleet.configure({ shifts: { [fleet.bilal.id]: shift({ ends: "11:00" }) } });
  const unready = await fleet.advance(await fleet.bookAt(1, { date: "Today" }), "cleaning", fleet.bilal);
  const overdue = await fleet.acceptAt(1, { date: "2027-01-12" });
  const started = await fleet.advance(
    await fleet.bookAt(9, { date: "2027-01-13", time: "15:00-16:00" }),
    "pickup_started",
    fleet.ali,
  );
  fleet.clock.set("2027-01-13 12:00");

  const proposal = await fleet.propose({ date: "2027-01-13", pins: { [`${started.id}:pickup`]: null } });

  expect(routesOf(proposal)).toEqual({ Ali: refs(started, overdue) });
  expect(leftOutOf(proposal)).toEqual({ [unready.ref_no]: "not_ready" });
});

test("planning pickups leaves deliveries with whoever has them, and opens on the first day with any", async () => {
  const fleet = await createFleet();
  const collect = async (steps) =>
    fleet.advance(await fleet.bookAt(steps, { date: "Today" }), "ready", fleet.ali);
  const bilals = await assign(fleet, await collect(5), "delivery", fleet.bilal);
  await collect(6);
  const pickup = await fleet.acceptAt(5, { date: "2027-01-13" });

  const proposal = await fleet.propose({
    date: undefined,
    scope: "pickups",
    pins: { [`${bilals.id}:delivery`]: null },
  });

  expect(proposal.day.date).toBe("2027-01-13");
  expect(proposal.day.stops.map(({ reference }) => reference)).toEqual(refs(pickup, bilals));
  expect(routesOf(proposal).Bilal.toSorted()).toEqual(refs(bilals, pickup));
});

test("Auto-assign gives a stop to the van that passes it, and the planner may still move it", async () => {
  const fleet = await createFleet();
  await assign(fleet, await fleet.acceptAt(-10), "pickup", fleet.ali);
  await assign(fleet, await fleet.acceptAt(10), "pickup", fleet.bilal);
  await assign(fleet, await fleet.acceptAt(11), "pickup", fleet.bilal);
  const order = await fleet.bookAt(9);

  await pressBulk(fleet, "new", "accept_and_assign");

  expect((await fleet.read(order)).pickup_leg.technician.name).toBe("Bilal");
  expect((await fleet.propose()).day.stops.find(({ orderId }) => orderId === order.id).pinnedTo).toBeNull();
});

test("Auto-assign passes over the nearest technician if they are already overbooked", async () => {
  const fleet = await createFleet();
  await assign(fleet, await fleet.acceptAt(20), "pickup", fleet.ali);
  await assign(fleet, await fleet.acceptAt(-20), "pickup", fleet.ali);
  const order = await fleet.acceptAt(0.5, { time: "15:00-16:00" });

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

test("a past day, a shop abroad and an empty shift are refused", async () => {
  const { owner, ali } = await createFleet();
  const change = (settings) => owner.patch("/api/planner/settings", settings);

  expect(await owner.post("/api/planner/proposals", { date: "2027-01-10", scope: "all" })).toMatchObject({
    status: 400,
    field: "date",
  });
  expect(await change({ shop: { lat: 55.2, lng: 25.1 } })).toMatchObject({ status: 400, field: "shop.lat" });
  expect(await change({ shifts: { [ali.id]: shift({ ends: "08:00" }) } })).toMatchObject({
    status: 400,
    field: `shifts.${ali.id}.ends`,
  });
  expect((await owner.get("/api/planner/settings")).data).toMatchObject({ shop: { lat: 25.1 }, shifts: {} });
});
