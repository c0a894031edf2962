import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { expect, test } from "vitest";
import { assign } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createFleet, onPhoneOf, reasonsOf, refs, routesOf, shift } from "../../testing/planning.ts";

const date = "2027-01-13";
const shiftOf = ({ id }, chosen, more) => ({
  kind: "shift",
  technicianId: id,
  was: "usual",
  shift: chosen,
  ...more,
});

/** At 10:00 Ali is on his way to a pickup, with a delivery on board, another being cleaned, and a pickup to come. */
async function alisMorning() {
  const fleet = await createFleet();
  const deliver = async (stage) =>
    assign(
      fleet,
      await fleet.advance(await fleet.bookAt(4, { date: "Today" }), stage, fleet.bilal),
      "delivery",
      fleet.ali,
    );
  const [ready, cleaning] = [await deliver("ready"), await deliver("cleaning")];
  const pickUp = (time) => fleet.acceptAt(6, { date, time });
  const [first, evening] = [await pickUp("10:00-11:00"), await pickUp("18:00-19:00")];
  await fleet.arrange([[first, ready, evening]], date);
  fleet.clock.set(`${date} 10:00`);
  const started = await fleet.act(await fleet.read(first), "start_pickup");
  const dispatched = await fleet.act(await fleet.read(ready), "dispatch_delivery");
  return { fleet, started, dispatched, cleaning, evening, orders: [started, dispatched, cleaning, evening] };
}

test("a coordinator marks a driver off, and all their stops move together, dispatched ones too", async () => {
  const { fleet, orders, dispatched } = await alisMorning();
  const by = await fleet.hire("coordinator");

  expect(await dataOf(fleet.change(shiftOf(fleet.ali, "off"), { date, by }))).toMatchObject({
    given: 4,
    freed: 0,
  });

  expect(await onPhoneOf(fleet.ali)).toEqual([]);
  expect((await onPhoneOf(fleet.bilal)).toSorted()).toEqual(refs(...orders).toSorted());
  expect((await fleet.read(dispatched)).stage).toBe("out_for_delivery");
  expect(Object.keys(routesOf(await fleet.plan(date)))).toEqual(["Bilal"]);
  expect(Object.keys(routesOf(await fleet.plan("2027-01-20")))).toEqual(["Ali", "Bilal"]);
});

test("Undo brings the driver back with their stops as they were, begun and dispatched", async () => {
  const { fleet } = await alisMorning();
  const { day } = await fleet.plannedDay(date);
  await dataOf(fleet.change(shiftOf(fleet.ali, "off"), { date }));

  expect(await dataOf(fleet.undoLatest(date))).toEqual({ stayed: 0 });

  expect((await fleet.plannedDay(date)).day).toEqual(day);
});

test("a stop that fits nobody's shift is listed with its reason, unless someone is named to cover", async () => {
  const { fleet, evening } = await alisMorning();
  await fleet.configure({ shifts: { [fleet.bilal.id]: shift({ ends: "14:00" }) } });

  await dataOf(fleet.change(shiftOf(fleet.ali, "off"), { date }));
  expect(reasonsOf(await fleet.plan(date))).toMatchObject({ [evening.ref_no]: "outside_shift" });
  expect([...(await onPhoneOf(fleet.ali)), ...(await onPhoneOf(fleet.bilal))]).not.toContain(evening.ref_no);

  await dataOf(fleet.undoLatest(date));
  await dataOf(fleet.change(shiftOf(fleet.ali, "off", { coverId: fleet.bilal.id }), { date }));
  expect(routesOf(await fleet.plan(date)).Bilal).toContain(evening.ref_no);
});

test("with nobody else working, what was started stays on the phone and says so, and the rest is freed", async () => {
  const { fleet, started, dispatched, evening } = await alisMorning();
  await dataOf(fleet.change(shiftOf(fleet.bilal, "off"), { date }));

  expect(await fleet.change(shiftOf(fleet.ali, "off", { coverId: fleet.bilal.id }), { date })).toMatchObject({
    status: 409,
    field: "coverId",
  });
  await dataOf(fleet.change(shiftOf(fleet.ali, "off"), { date }));

  expect(await onPhoneOf(fleet.ali)).toEqual(refs(started, dispatched));
  expect(reasonsOf(await fleet.plan(date))).toMatchObject({
    [started.ref_no]: "off_duty",
    [dispatched.ref_no]: "off_duty",
    [evening.ref_no]: "no_vehicle",
  });
});

test("a shorter shift gives up only the stops that fall outside it", async () => {
  const { fleet, evening } = await alisMorning();

  await dataOf(fleet.change(shiftOf(fleet.ali, "08:00-15:00"), { date }));

  expect(await onPhoneOf(fleet.bilal)).toEqual(refs(evening));
  expect(await onPhoneOf(fleet.ali)).toHaveLength(3);
});

test("a van that has left goes back to the shop for a delivery that it takes over", async () => {
  const { fleet, dispatched } = await alisMorning();
  await fleet.advance(await fleet.bookAt(-8, { date, time: "12:00-13:00" }), "pickup_started", fleet.bilal);

  await dataOf(fleet.change(shiftOf(fleet.ali, "off"), { date }));

  const [{ stops }] = timeRoutes(await fleet.plan(date));
  expect(stops.filter(({ viaShop }) => viaShop).map(({ stop }) => stop.reference)).toEqual(refs(dispatched));
});

test("hours for one day bring someone in on their day off", async () => {
  const fleet = await createFleet();
  await fleet.configure({ shifts: { [fleet.ali.id]: shift({ daysOff: [1] }) } });

  await dataOf(fleet.change(shiftOf(fleet.ali, "18:00-02:00")));

  expect((await fleet.plan()).day.vans[0]).toMatchObject({
    name: "Ali",
    startMinute: 18 * 60,
    endMinute: 26 * 60,
  });
});

test("a shift is refused if it is empty, past, someone else's to change, or was changed meanwhile", async () => {
  const fleet = await createFleet();
  const off = shiftOf(fleet.ali, "off");

  expect(await fleet.change(shiftOf(fleet.ali, "09:00-09:00"))).toMatchObject({
    status: 400,
    field: "change.shift",
  });
  for (const unread of ["", "sick", "09:00", "09:00-17:00-18:00"])
    expect(await fleet.change(shiftOf(fleet.ali, unread))).toMatchObject({
      status: 400,
      field: "change.shift",
    });
  expect(await fleet.change(off, { date: "2027-01-10" })).toMatchObject({ status: 400, field: "date" });
  expect((await fleet.change(off, { by: fleet.ali })).status).toBe(403);
  expect((await fleet.change(off, { by: (await createFleet()).owner })).status).toBe(404);
  await dataOf(fleet.change(shiftOf(fleet.ali, "09:00-13:00")));
  expect(await fleet.change(off)).toMatchObject({ status: 409, code: "stale_version" });
  expect((await fleet.plan()).day.vans[0]).toMatchObject({ name: "Ali", endMinute: 13 * 60 });
});
