import { slotInWords } from "@hamper/domain/messages/wording";
import { arrangeStops } from "@hamper/domain/stops/arrange-stops";
import { expect, test } from "vitest";
import { findOrder } from "../orders/records/find-orders.ts";
import { bookOccurrences } from "../orders/series/book-occurrences.ts";
import { assign, pressBulk, readBoard } from "../testing/boards.ts";
import { booking } from "../testing/bookings.ts";
import { dataOf } from "../testing/client.ts";
import { holderOf } from "../testing/order-link.ts";
import { createFleet, routesOf, shift } from "../testing/planning.ts";

const [monday, tuesday, wednesday] = ["2027-01-11", "2027-01-12", "2027-01-13"];
const until = (closes) => Array(7).fill({ opens: "09:00", closes, breaks: [{ from: "19:00", to: "20:00" }] });
const openLate = (settings) => createFleet({ settings: { openingHours: until("02:00"), ...settings } });
const mondayNight = { date: tuesday, time: "00:30" };

test("a booking for 00:30 is offered under that night, and stored on the next date", async () => {
  const fleet = await openLate();
  const days = async (by) =>
    (await dataOf(fleet.customer.get(`/api/availability?flow=seven-step&by=${by}`))).pickup;
  const slot = { time: "00:00-01:00", date: tuesday, evening: monday, available: true, reason: null };

  const order = await fleet.bookAt(1, mondayNight);

  expect((await days("evening"))[0].slots.at(-2)).toEqual(slot);
  expect((await days("date"))[1].slots[0]).toEqual(slot);
  expect(order).toMatchObject({ pickup_date: tuesday, pickup_time: "00:30-01:30", pickup_evening: monday });
  expect(order).toMatchObject({ delivery_date: wednesday, express: false });
  expect(order.delivery_evening).toBeNull();
  const stored = await findOrder(fleet.installation.db, fleet.id, order.id);
  expect(slotInWords(stored.pickup, { locale: "en" })).toBe("Mon night (early Tue 12 Jan), 00:30-01:30");
  expect((await holderOf(fleet, order).get("/calendar.ics")).text).toContain("DTSTART:20270111T203000Z");
});

test("express counts by working day", async () => {
  const fleet = await openLate();
  const deliver = (date) =>
    fleet.book({ pickupDetails: { date: monday }, deliveryDetails: { date, time: "01:00" } });

  expect(await deliver(wednesday)).toMatchObject({ delivery_evening: tuesday, express: true });
  expect(await deliver("+2 days")).toMatchObject({ delivery_evening: wednesday, express: false });
});

test("the night is today's for the office and the driver until it ends", async () => {
  const fleet = await openLate();
  const night = await assign(fleet, await fleet.acceptAt(1, mondayNight), "pickup", fleet.ali);
  const morning = await assign(fleet, await fleet.acceptAt(2), "pickup", fleet.ali);
  async function todayAt(at) {
    fleet.clock.set(at);
    const { stops } = await dataOf(fleet.ali.get("/api/stops"));
    return {
      office: (await readBoard(fleet, "today")).rows.map(({ order }) => order.ref_no),
      driver: arrangeStops(stops, fleet.clock.now()).today.map(({ reference }) => reference),
    };
  }
  const only = ({ ref_no }) => ({ office: [ref_no], driver: [ref_no] });

  expect(await todayAt(`${monday} 21:00`)).toEqual(only(night));
  expect(await todayAt(`${tuesday} 00:10`)).toEqual(only(night));
  expect(await pressBulk(fleet, "today", "dispatch")).toMatchObject([
    { id: night.id, date: monday, outcome: "done" },
  ]);
  await fleet.advance(night, "picked_up");
  expect(await todayAt(`${tuesday} 02:00`)).toEqual(only(morning));
});

test("at 00:10, what is left of the night is still offered", async () => {
  const fleet = await openLate({ openingHours: until("03:00") });
  fleet.clock.set(`${tuesday} 00:10`);

  const { pickup } = await dataOf(fleet.customer.get("/api/availability?flow=seven-step&by=evening"));
  const office = await dataOf(fleet.owner.get(`/api/office-slots?leg=pickup&date=${tuesday}`));

  expect(pickup).toHaveLength(8);
  expect(pickup[0]).toMatchObject({ date: monday, slots: [{ time: "02:00-03:00", date: tuesday }] });
  expect(
    office.filter(({ evening }) => evening).map((slot) => `${slot.date} ${slot.time} ${slot.warning}`),
  ).toEqual([
    `${tuesday} 00:00-01:00 too_soon`,
    `${tuesday} 01:00-02:00 too_soon`,
    `${tuesday} 02:00-03:00 null`,
    `${wednesday} 00:00-01:00 null`,
    `${wednesday} 01:00-02:00 null`,
    `${wednesday} 02:00-03:00 null`,
  ]);
});

test("a night's hour fills up, and the schedule shows it under its evening", async () => {
  const fleet = await openLate({ stopsPerHour: 1 });
  const pickupDetails = { date: tuesday, time: "00:00-01:00" };
  const order = await fleet.book({ pickupDetails });

  const { hours } = await dataOf(fleet.owner.get("/api/schedule"));

  expect(await fleet.customer.post("/api/orders", booking({ pickupDetails }))).toMatchObject({
    code: "slot_full",
    error: "Tonight (early Tue 12 Jan) 00:00–01:00 is fully booked. Please choose another time",
  });
  expect(hours.map(({ hour }) => hour)).toEqual([
    9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 21, 22, 23, 24, 25,
  ]);
  expect(hours.at(-2).cells[0]).toEqual({ date: monday, open: true, stops: 1 });
  expect((await readBoard(fleet, "schedule", { date: tuesday, hour: 0 })).rows).toMatchObject([
    { order: { id: order.id } },
  ]);
});

test("the planner gives the night to whoever works that evening, and times it on the next date", async () => {
  const fleet = await openLate();
  const evenings = shift({ starts: "18:00", ends: "02:30", daysOff: [1] });
  await fleet.configure({ shifts: { [fleet.ali.id]: shift(), [fleet.bilal.id]: evenings } });
  const order = await fleet.acceptAt(1, mondayNight);

  const proposal = await fleet.propose({ date: monday });
  await fleet.apply(proposal);

  expect(routesOf(proposal)).toEqual({ Ali: [], Bilal: [order.ref_no] });
  expect((await fleet.propose({ date: tuesday })).day.stops).toEqual([]);
  expect((await dataOf(fleet.bilal.get("/api/stops"))).stops).toMatchObject([
    { expectedAt: "2027-01-11T20:30:00.000Z" },
  ]);
});

test("at 00:10 the planner still plans the night, and a technician with no shift of their own stays on", async () => {
  const fleet = await openLate();
  const order = await fleet.acceptAt(1, mondayNight);
  fleet.clock.set(`${tuesday} 00:10`);

  const { day } = await dataOf(fleet.owner.get("/api/planner/day"));
  const proposal = await fleet.propose({ date: day.date });

  expect(proposal.day).toMatchObject({ date: monday, nowMinute: 1450 });
  expect(Object.values(routesOf(proposal)).flat()).toEqual([order.ref_no]);
});

test("a stop moved within its evening keeps its driver, and taking that back restores its slot", async () => {
  const fleet = await openLate();
  const order = await assign(
    fleet,
    await fleet.acceptAt(1, { date: monday, time: "22:00" }),
    "pickup",
    fleet.ali,
  );
  const link = holderOf(fleet, order);

  const moved = await link.post("/actions", { action: "reschedule", pickupDetails: mondayNight });

  expect(moved.status).toBe(200);
  expect(await fleet.read(order)).toMatchObject({
    pickup_evening: monday,
    pickup_leg: { technician: { id: fleet.ali.id } },
    express: false,
  });
  const back = await fleet.act(order, { action: "take_back", note: "Wrong night" });
  expect([back.pickup_date, back.pickup_evening]).toEqual([monday, null]);
});

test("closing earlier lists the night's stops, and exports name their evening", async () => {
  const fleet = await openLate();
  await fleet.bookAt(1, mondayNight);
  const clashes = () => dataOf(fleet.owner.get("/api/settings/clashes"));
  expect(await clashes()).toEqual([]);

  await fleet.owner.patch("/api/settings", { closedDates: [monday] });

  expect(await clashes()).toMatchObject([{ leg: "pickup", date: tuesday, evening: monday }]);
  const [headings, row] = (await fleet.owner.get("/api/orders/export.csv")).text.trim().split("\r\n");
  const fromEnd = headings.split(",").toReversed().indexOf("Pickup evening");
  expect(row.split(",").toReversed()[fromEnd]).toBe(monday);
});

test("a series repeats its night, and one that is closed is flagged but no dearer", async () => {
  const fleet = await openLate({ closedDates: ["2027-01-25"] });
  await fleet.book(
    { frequency: "weekly", pickupDetails: mondayNight, deliveryDetails: { time: "14:00" } },
    fleet.owner,
  );
  for (const day of ["2027-01-12", "2027-01-19"]) {
    fleet.clock.set(`${day} 00:05`);
    await bookOccurrences.run(fleet.installation);
  }

  expect(await fleet.orders()).toMatchObject([
    {
      pickup_date: "2027-01-26",
      pickup_evening: "2027-01-25",
      express: false,
      flags: ["needs_rescheduling"],
    },
    { pickup_date: "2027-01-19", pickup_evening: "2027-01-18", express: false, flags: [] },
    { pickup_date: tuesday },
  ]);
});
