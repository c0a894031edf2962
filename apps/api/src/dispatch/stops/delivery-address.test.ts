import { expect, test } from "vitest";
import { assign, readBoard } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet } from "../../testing/planning.ts";

const home = { street: "Villa 1", area: "Al Barsha", location: { lat: 25.11, lng: 55.2 } };
const office = { street: "Bay Square 3", area: "Business Bay", location: { lat: 25.186, lng: 55.28 } };
const [tuesday, thursday] = ["2027-01-12", "2027-01-14"];

async function assigned() {
  const fleet = await createFleet();
  const order = await fleet.book({ address: home, deliveryAddress: office }, fleet.integrator);
  await fleet.act(order, "accept");
  for (const leg of ["pickup", "delivery"]) await assign(fleet, order, leg, fleet.ali);
  return { fleet, order };
}

test("the planner, the run sheet and the driver's phone each have a stop at its own address", async () => {
  const { fleet } = await assigned();

  for (const [date, leg, address] of [
    [tuesday, "pickup", home],
    [thursday, "delivery", office],
  ]) {
    fleet.clock.set(`${date} 08:00`);
    const { day } = await fleet.plannedDay(date);
    const { sheets } = await dataOf(fleet.owner.get(`/api/run-sheets?date=${date}`));
    const { stops } = await dataOf(fleet.ali.get("/api/stops"));
    const ofLeg = (all) => all.find((stop) => stop.leg === leg);

    expect(ofLeg(day.stops)).toMatchObject({
      address: `${address.street}, ${address.area}`,
      location: address.location,
    });
    expect(ofLeg([...sheets[0].stops, ...sheets[0].waiting]).address).toMatchObject(address);
    expect(ofLeg(stops).address).toMatchObject(address);
  }
});

test("a delivery address with no pin is put at its own area's centre, not at the pickup's pin", async () => {
  const { fleet, order } = await assigned();
  await fleet.act(order, { action: "edit", deliveryAddress: { ...office, location: null } });

  const [stop] = (await fleet.plannedDay(thursday)).day.stops;

  expect(stop.approximate).toBe(true);
  expect(stop.location.lng).toBeCloseTo(55.27, 1);
});

test("a board sorts each row by where its van goes", async () => {
  const { fleet, order } = await assigned();
  const other = await fleet.book({ address: { street: "Villa 7", area: "Al Quoz" } }, fleet.integrator);
  await fleet.act(other, "accept");
  const sorted = async (date) =>
    (await readBoard(fleet, "schedule", { date, sort: "address" })).rows.map((row) => row.order.id);

  expect(await sorted(tuesday)).toEqual([order.id, other.id]);
  expect(await sorted(thursday)).toEqual([other.id, order.id]);
});
