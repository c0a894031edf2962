import { expect, test } from "vitest";
import { assign } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, reasonsOf, refs, routesOf, shift } from "../../testing/planning.ts";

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
  expect(reasonsOf(proposal)).toEqual({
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
  expect(Object.values(routesOf(await fleet.propose({ freePinned: true })))).toContainEqual(
    refs(first, nextDoor),
  );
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

  const proposal = await fleet.propose({ date: "2027-01-13", freePinned: true });

  expect(routesOf(proposal)).toEqual({ Ali: refs(started, overdue) });
  expect(reasonsOf(proposal)).toEqual({ [unready.ref_no]: "not_ready" });
});

test("planning pickups leaves deliveries with whoever has them, and opens on the first day with any", async () => {
  const fleet = await createFleet();
  const collect = async (steps) =>
    fleet.advance(await fleet.bookAt(steps, { date: "Today" }), "ready", fleet.ali);
  const bilals = await assign(fleet, await collect(5), "delivery", fleet.bilal);
  const nobodys = await collect(6);
  const pickup = await fleet.acceptAt(5, { date: "2027-01-13" });

  const { day } = await dataOf(fleet.owner.get("/api/planner/day?scope=pickups"));
  const proposal = await fleet.propose({ date: day.date, scope: "pickups", freePinned: true });

  expect(day.date).toBe("2027-01-13");
  expect(routesOf(proposal).Bilal.toSorted()).toEqual(refs(bilals, pickup));
  expect(reasonsOf(proposal)).toEqual({ [nobodys.ref_no]: "unassigned" });
});

test("improving an applied plan changes nothing, and a late order joins it without moving any other stop", async () => {
  const fleet = await createFleet();
  for (let index = 0; index < 18; index++)
    await fleet.acceptAt(((index * 7) % 23) - 11, { time: `${10 + (index % 4)}:00-${11 + (index % 4)}:00` });
  await dataOf(fleet.apply(await fleet.propose()));
  const applied = routesOf(await fleet.plan());

  expect((await fleet.propose()).edit).toEqual({ routes: [], moves: [] });
  const late = await fleet.acceptAt(3, { time: "16:00-17:00" });
  const proposal = await fleet.propose();

  expect(proposal.edit.moves).toMatchObject([{ id: `${late.id}:pickup`, from: null }]);
  expect(
    Object.values(routesOf(proposal)).map((route) => route.filter((ref) => ref !== late.ref_no)),
  ).toEqual(Object.values(applied));
});

test.each([
  { steps: 0.5, saving: "1.6 km", moves: 0 },
  { steps: 1, saving: "3.1 km", moves: 1 },
])("to save $saving, $moves stops change driver", async ({ steps, moves }) => {
  const fleet = await createFleet();
  const [far, near] = [await fleet.acceptAt(10), await fleet.acceptAt(steps, { time: "09:00-12:00" })];
  await fleet.arrange([[far], [near]]);

  expect((await fleet.propose()).edit.moves).toHaveLength(moves);
});

test("a stop that will be late stays on its route", async () => {
  const fleet = await createFleet();
  const far = await fleet.acceptAt(100);
  await fleet.arrange([[far]]);

  expect(routesOf(await fleet.propose())).toEqual({ Ali: refs(far), Bilal: [] });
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

test("a stop that nobody can reach in time does not make another late while a driver is free", async () => {
  const fleet = await createFleet();
  const missed = await fleet.acceptAt(10, { time: "09:00-10:00" });
  const next = await fleet.acceptAt(-12, { time: "10:00-11:00" });
  await fleet.arrange([[missed, next]]);
  fleet.clock.set("2027-01-12 09:50");

  expect(routesOf(await fleet.propose())).toEqual({ Ali: refs(missed), Bilal: refs(next) });
});
