import { expect, test } from "vitest";
import { assign } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet } from "../../testing/planning.ts";

const allMorning = { time: "09:00-12:00" };
const roundOf = async (technician) =>
  (await dataOf(technician.get("/api/stops"))).stops.map(({ reference, expectedAt }) => [
    reference,
    expectedAt,
  ]);

async function threeStops() {
  const fleet = await createFleet();
  const orders = [
    await fleet.acceptAt(5, allMorning),
    await fleet.acceptAt(10, allMorning),
    await fleet.acceptAt(15, allMorning),
  ];
  return { fleet, orders, proposal: await fleet.propose() };
}

test("drivers get the applied routes in order, and customers an expected time", async () => {
  const { fleet, orders, proposal } = await threeStops();

  await dataOf(fleet.apply(proposal, [[2, 0], [1]]));

  // 11.1 km in a straight line is 15.6 by road: 27 minutes at 35 km/h, after 7 at the first stop.
  expect(await roundOf(fleet.ali)).toEqual([
    [orders[2].ref_no, "2027-01-12T05:00:00.000Z"],
    [orders[0].ref_no, "2027-01-12T05:34:00.000Z"],
  ]);
  expect(await roundOf(fleet.bilal)).toEqual([[orders[1].ref_no, "2027-01-12T05:00:00.000Z"]]);
  const token = orders[0].order_link.split("/").at(-1);
  const tracking = await dataOf(fleet.customer.get(`/api/order-links/${token}/tracking`));
  expect(tracking.expectedAt).toBe("2027-01-12T05:34:00.000Z");
});

test("a new technician or address drops a stop's expected time", async () => {
  const { fleet, orders, proposal } = await threeStops();
  await dataOf(fleet.apply(proposal, [[0, 1, 2], []]));

  await assign(fleet, orders[0], "pickup", fleet.bilal);
  await assign(fleet, orders[0], "pickup", fleet.ali);
  await fleet.act(orders[1], { action: "edit", address: { street: "Cayan Tower", area: "Dubai Marina" } });

  expect(await roundOf(fleet.ali)).toEqual([
    [orders[2].ref_no, expect.any(String)],
    [orders[0].ref_no, null],
    [orders[1].ref_no, null],
  ]);
});

test.each(
  Object.entries({
    "an order is cancelled": (fleet, order) => fleet.act(order, { action: "cancel", note: "Travelling" }),
    "a stop is assigned": (fleet, order) => assign(fleet, order, "pickup", fleet.bilal),
    "an address changes": (fleet, order) =>
      fleet.act(order, { action: "edit", address: { street: "Cayan Tower", area: "Dubai Marina" } }),
    "another booking is accepted": (fleet) => fleet.acceptAt(1),
    "the settings change": (fleet) => fleet.configure({ minutesPerStop: 20 }),
    "the day begins": (fleet) => fleet.clock.set("2027-01-12 08:30"),
  }),
)("a plan is refused, and changes nothing, once %s", async (_, change) => {
  const { fleet, orders, proposal } = await threeStops();
  await change(fleet, orders[2]);

  expect(await fleet.apply(proposal, [[0, 1, 2], []])).toMatchObject({ status: 409, code: "stale_version" });
  expect(await roundOf(fleet.ali)).toEqual([]);
});

test("a note, or a booking that is not yet accepted, spoils no plan", async () => {
  const { fleet, orders, proposal } = await threeStops();
  await fleet.act(orders[0], { action: "note", note: "Ring twice" });
  await fleet.bookAt(1);

  expect((await fleet.apply(proposal)).status).toBe(200);
});

test("of two plans applied at once, one holds in full", async () => {
  const { fleet, proposal } = await threeStops();

  const answers = await Promise.all([
    fleet.apply(proposal, [[0, 1, 2], []]),
    fleet.apply(proposal, [[], [2, 1, 0]]),
  ]);

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect([(await roundOf(fleet.ali)).length, (await roundOf(fleet.bilal)).length].toSorted()).toEqual([0, 3]);
});

test("a plan cannot repeat a stop, take a started one away, or come from another laundry", async () => {
  const { fleet, orders } = await threeStops();
  await fleet.advance(orders[0], "pickup_started", fleet.ali);
  const proposal = await fleet.propose();

  expect((await fleet.apply(proposal, [[0, 1], [1]])).status).toBe(400);
  expect((await fleet.apply(proposal, [[], [0, 1, 2]])).status).toBe(400);
  expect((await fleet.apply(proposal, proposal.routes, (await createFleet()).owner)).status).toBe(409);
  expect(await roundOf(fleet.bilal)).toEqual([]);
});
