import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { assign } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, onPhoneOf, reasonsOf, refs, routesOf } from "../../testing/planning.ts";

const allMorning = { time: "09:00-12:00" };
const marina = { street: "Cayan Tower", area: "Dubai Marina" };
const phones = async ({ ali, bilal }) => ({ Ali: await onPhoneOf(ali), Bilal: await onPhoneOf(bilal) });
const placing = (...orders) => ({ kind: "place", stopIds: orders.map(({ id }) => `${id}:pickup`) });

async function threeStops() {
  const fleet = await createFleet();
  const [near, middle, far] = [
    await fleet.acceptAt(5, allMorning),
    await fleet.acceptAt(10, allMorning),
    await fleet.acceptAt(15, allMorning),
  ];
  return { fleet, near, middle, far };
}

test("the planner opens on the routes as they were made, and the phones show the same", async () => {
  const { fleet, near, middle, far } = await threeStops();

  await fleet.arrange([[far, near], [middle]]);

  const routes = { Ali: refs(far, near), Bilal: refs(middle) };
  expect([routesOf(await fleet.plan()), await phones(fleet)]).toEqual([routes, routes]);
});

test("a late order goes to its best place, and a hand-made order of stops stays", async () => {
  const { fleet, near, middle, far } = await threeStops();
  const south = await fleet.acceptAt(-10, allMorning);
  await fleet.arrange([[south], [middle, near, far]]);
  const late = await fleet.acceptAt(16, allMorning);
  expect(reasonsOf(await fleet.plan())).toEqual({ [late.ref_no]: "unassigned" });

  expect(await dataOf(fleet.change(placing(late)))).toMatchObject({ reference: late.ref_no, name: "Bilal" });

  const { Ali, Bilal } = await phones(fleet);
  expect(Ali).toEqual(refs(south));
  expect(Bilal.slice(0, 2)).toEqual(refs(middle, near));
  expect(Bilal.slice(2).toSorted()).toEqual(refs(far, late));
});

test("a stop that is assigned by hand takes its best place on that route, on the phone as in the planner", async () => {
  const fleet = await createFleet();
  const at = (steps, time) => fleet.acceptAt(steps, { time });
  const [first, last, between] = [
    await at(2, "09:00-10:00"),
    await at(20, "10:00-11:00"),
    await at(9, "09:00-19:00"),
  ];
  await fleet.arrange([[first, last, await at(19, "18:00-19:00")]]);

  await assign(fleet, between, "pickup", fleet.ali);

  const { Ali } = await phones(fleet);
  expect(routesOf(await fleet.plan()).Ali).toEqual(Ali);
  expect(Ali.filter((reference) => reference !== between.ref_no).slice(0, 2)).toEqual(refs(first, last));
  expect((await dataOf(fleet.ali.get("/api/stops"))).stops.map(({ expectedAt }) => expectedAt)).not.toContain(
    null,
  );
});

test("a stop that fits nowhere is refused with its reason, and those that fit are placed", async () => {
  const { fleet, near } = await threeStops();
  const tooFar = await fleet.acceptAt(100);

  expect(await fleet.change(placing(tooFar))).toMatchObject({
    status: 409,
    error: "Nobody can get there within its slot",
  });
  expect(await dataOf(fleet.change(placing(tooFar, near)))).toMatchObject({ given: 1 });
  expect(await fleet.change(placing(near))).toMatchObject({ status: 409, code: "stale_version" });
});

test("a stop that is on no route says whose phone it is on, and taking one off a route takes it off the phone", async () => {
  const { fleet, near, middle } = await threeStops();
  await fleet.arrange([[near], [middle]]);
  await fleet.configure({
    shifts: { [fleet.bilal.id]: { starts: "08:00", ends: "20:00", daysOff: [1], vanBags: 9 } },
  });
  const id = `${near.id}:pickup`;

  await dataOf(
    fleet.change({ kind: "edit", routes: [], moves: [{ id, from: fleet.ali.id, to: null, hold: null }] }),
  );

  const plan = await fleet.plan();
  expect(reasonsOf(plan)).toMatchObject({ [near.ref_no]: "unassigned", [middle.ref_no]: "off_duty" });
  expect(plan.day.stops.map(({ technicianId }) => technicianId)).toEqual([null, fleet.bilal.id, null]);
  expect(await phones(fleet)).toEqual({ Ali: [], Bilal: refs(middle) });
});

test.each(
  Object.entries({
    "is cancelled": (fleet, order) => fleet.act(order, { action: "cancel", note: "Travelling" }),
    "is assigned": (fleet, order) => assign(fleet, order, "pickup", fleet.bilal),
    "gets another address": (fleet, order) => fleet.act(order, { action: "edit", address: marina }),
    "gets another slot": (fleet, order) =>
      fleet.act(order, {
        action: "reschedule",
        pickupDetails: { date: "2027-01-12", time: "17:00-18:00" },
        note: "Out",
      }),
  }),
)("an edit is refused, and changes nothing, once one of its stops %s", async (_, meanwhile) => {
  const { fleet, near, middle, far } = await threeStops();
  const edit = await fleet.arrangement([[near, middle, far]]);
  await meanwhile(fleet, far);

  expect(await fleet.change(edit)).toMatchObject({ status: 409, code: "stale_version" });
  expect(await onPhoneOf(fleet.ali)).toEqual([]);
});

test("an edit holds while other routes change and its own driver gets on with the day", async () => {
  const { fleet, near, middle, far } = await threeStops();
  await fleet.arrange([[near, middle, far]]);
  fleet.clock.set("2027-01-12 09:00");
  const edit = await fleet.arrangement([[near, far, middle]]);
  await assign(fleet, await fleet.acceptAt(1, { date: "Today", time: "15:00-16:00" }), "pickup", fleet.bilal);
  await fleet.act(await fleet.act(await fleet.read(near), "start_pickup"), "complete_pickup");

  await dataOf(fleet.change(edit));

  expect(await onPhoneOf(fleet.ali)).toEqual(refs(far, middle));
});

test("an edit holds when its driver finds nobody home at a stop that it does not move", async () => {
  const { fleet, near, middle, far } = await threeStops();
  await fleet.arrange([[near, middle, far]]);
  const edit = await fleet.arrangement([[near, far, middle]]);
  await fleet.act(await fleet.read(near), { action: "fail_pickup", note: "Nobody home" });

  await dataOf(fleet.change(edit));

  expect(routesOf(await fleet.plan()).Ali).toEqual(refs(far, middle));
});

test("of two edits at once one holds in full, and one that is sent twice is made once", async () => {
  const { fleet, near, middle, far } = await threeStops();
  const edits = [
    await fleet.arrangement([[near, middle, far]]),
    await fleet.arrangement([[], [far, middle, near]]),
  ];
  const keys = [randomUUID(), randomUUID()];
  const send = () => Promise.all(edits.map((edit, index) => fleet.change(edit, { key: keys[index] })));

  const answers = await send();

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await send()).map(({ status }) => status)).toEqual(answers.map(({ status }) => status));
  expect(
    Object.values(await phones(fleet))
      .map(({ length }) => length)
      .toSorted(),
  ).toEqual([0, 3]);
  expect((await fleet.plannedDay()).changes).toHaveLength(1);
});

test("an edit cannot repeat a stop, leave one out, take one that is under way, or come from another laundry", async () => {
  const { fleet, near, middle, far } = await threeStops();
  fleet.clock.set("2027-01-12 09:00");
  await fleet.advance(near, "pickup_started", fleet.ali);
  const edit = await fleet.arrangement([[], [middle, far]]);
  const [route] = edit.routes;
  const withStops = (stops) => ({ ...edit, routes: [{ ...route, stops }] });

  expect((await fleet.change(withStops([...route.stops, route.stops[0]]))).status).toBe(400);
  expect((await fleet.change(withStops([route.stops[0]]))).status).toBe(400);
  expect((await fleet.change(await fleet.arrangement([[], [near]]))).status).toBe(400);
  expect((await fleet.change(edit, { by: (await createFleet()).owner })).status).toBe(409);
  expect(await phones(fleet)).toEqual({ Ali: refs(near), Bilal: [] });
});

test("an edit of all 500 stops, with their road times, is not too large to be read", async () => {
  const fleet = await createFleet();
  const ids = Array.from({ length: 500 }, () => `${randomUUID()}:delivery`);
  const stopOf = (id) => ({
    ...{ id, basis: "1 25.123456789012345,55.123456789012345", pinned: false },
    approach: { from: id, metres: 123_456, seconds: 12_345 },
  });

  const answer = await fleet.change({
    kind: "improve",
    routes: [{ technicianId: fleet.ali.id, was: ids, stops: ids.map(stopOf) }],
    moves: ids.map((id) => ({ id, from: fleet.bilal.id, to: fleet.ali.id, hold: "on_board" })),
  });

  expect(answer).toMatchObject({ status: 409, code: "stale_version" });
});
