import { counts } from "@hamper/domain/overview/tally";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { clearStaleDays } from "./stale-days.ts";

const overviewOf = ({ owner }, query = "") => dataOf(owner.get(`/api/overview?${query}`));
const totalsOf = async (laundry, query) => (await overviewOf(laundry, query)).current.totals;
const on = (date) => `from=${date}&to=${date}`;
const complain = ({ owner }, order) =>
  dataOf(owner.post(`/api/orders/${order.id}/complaints`, { reason: "other", details: "Creased" }));

/** Ali collects on Tuesday the 12th, and hands over on Thursday the 14th at 23:58. */
async function aliDelivers() {
  const road = await aliOnTheRoad();
  await road.press({ kind: "complete", bagCount: 2 });
  await road.laundry.advance(road.order, "out_for_delivery");
  road.laundry.clock.set("2027-01-14 23:58");
  return { ...road, handover: await road.press({ kind: "complete", bagCount: 2 }, { leg: "delivery" }) };
}

test("this month's figures run to today, beside as many days before", async () => {
  const laundry = await createLaundry({ at: "2027-01-30 08:00" });
  await laundry.advance(await laundry.book(), "delivered");
  laundry.clock.set("2027-02-02 08:00");
  await laundry.advance(await laundry.book({ flow: "five-step", tip: 10 }), "delivered");
  await laundry.advance(await laundry.book(), "ready");
  await laundry.act(await laundry.book(), { action: "reject", note: "Too far" });

  const { current, previous } = await overviewOf(laundry);

  // AED 69 of cleaning and the AED 10 delivery fee, without the AED 6.90 tip.
  expect(current.totals).toMatchObject({ received: 3, accepted: 2, delivered: 1, revenueFils: 7900 });
  expect(current.days).toEqual([
    { date: "2027-02-01", received: 0, revenueFils: 0 },
    { date: "2027-02-02", received: 3, revenueFils: 7900 },
  ]);
  expect(previous).toMatchObject({ from: "2027-01-30", to: "2027-01-31", totals: { revenueFils: 6900 } });
});

test("an order accepted at 20:30 UTC on 31 January counts for 1 February", async () => {
  const laundry = await createLaundry({ at: "2027-01-31T19:59Z" });
  const order = await laundry.book();
  laundry.clock.set("2027-01-31T20:30Z");
  await laundry.act(order, "accept");

  expect(await totalsOf(laundry, on("2027-01-31"))).toMatchObject({ received: 1, accepted: 0 });
  expect(await totalsOf(laundry, on("2027-02-01"))).toMatchObject({ received: 0, accepted: 1 });
});

test("stops that their technician had in time and recorded meet all three rates", async () => {
  const { laundry } = await aliDelivers();

  expect(await totalsOf(laundry)).toMatchObject({
    ...{ stops_due: 2, assigned_late: 0 },
    ...{ stops_finished: 2, recorded_by_office: 0 },
    ...{ delivered: 1, closed_by_office: 0 },
  });
});

test("moving a stop forgives nothing once its slot has begun, and the office's own clicks are misses", async () => {
  const laundry = await createLaundry();
  const order = await laundry.advance(await laundry.book(), "confirmed");
  const move = (time) =>
    laundry.act(order, { action: "reschedule", pickupDetails: { date: "2027-01-12", time }, note: "Asked" });
  await move("11:00-12:00");
  laundry.clock.set("2027-01-12 11:00");
  await move("15:00-16:00");
  laundry.clock.set("2027-01-12 15:00");
  await laundry.advance(order, "ready");
  laundry.clock.set("2027-01-14 09:01");
  await laundry.advance(order, "delivered");

  expect(await totalsOf(laundry)).toMatchObject({
    ...{ stops_due: 3, assigned_late: 2 },
    ...{ stops_finished: 2, recorded_by_office: 2 },
    ...{ delivered: 1, closed_by_office: 1, accepted: 1 },
  });
});

test.each([
  ["an undo", ({ press, handover }) => press({ kind: "undo", tapId: handover.id }, { leg: "delivery" })],
  ["a dispute", ({ laundry, order }) => laundry.act(order, { action: "dispute_delivery", note: "Not here" })],
])("%s takes a delivery out of a day that was already counted", async (_, takeBack) => {
  const road = await aliDelivers();
  road.laundry.clock.set("2027-01-15 00:01");
  expect(await totalsOf(road.laundry, on("2027-01-14"))).toMatchObject({ delivered: 1, revenueFils: 6900 });

  await takeBack(road);
  await clearStaleDays.run(road.laundry.installation);

  expect(await totalsOf(road.laundry, on("2027-01-14"))).toMatchObject({ delivered: 0, revenueFils: 0 });
});

test("a complaint counts once, on its order's delivery day, until it is dismissed", async () => {
  const { laundry, order } = await aliDelivers();
  laundry.clock.set("2027-01-20 10:00");
  const thursday = () => totalsOf(laundry, on("2027-01-14"));
  expect(await thursday()).toMatchObject({ complained: 0, uncomplained: 1 });

  const { id } = await complain(laundry, order);
  expect(await thursday()).toMatchObject({ complained: 1, uncomplained: 0 });
  await dataOf(laundry.owner.put(`/api/complaints/${id}/status`, { status: "dismissed", note: "Not ours" }));
  expect((await thursday()).complained).toBe(0);
  await complain(laundry, order);
  await dataOf(laundry.customer.post(linkOf(order, "/complaints"), { reason: "other", details: "Late" }));
  expect((await thursday()).complained).toBe(1);
});

test("a rating counts on the day that it is given", async () => {
  const { laundry, order } = await aliDelivers();
  await laundry.act(order, "confirm_delivery");
  laundry.clock.set("2027-01-20 10:00");
  expect((await totalsOf(laundry)).rated_4).toBe(0);

  await dataOf(laundry.customer.post(linkOf(order, "/rating"), { stars: 4 }));

  expect(await totalsOf(laundry, on("2027-01-20"))).toMatchObject({ rated_4: 1, rated_5: 0 });
});

test("a refund lowers the revenue of the delivery's day", async () => {
  const { laundry, order } = await aliDelivers();
  const post = (path, body) =>
    dataOf(laundry.owner.post(`/api/orders/${order.id}/${path}`, { key: crypto.randomUUID(), ...body }));
  await post("payments", { amountFils: 6900, method: "cash" });
  laundry.clock.set("2027-01-20 10:00");
  expect((await totalsOf(laundry)).revenueFils).toBe(6900);

  await post("refunds", { amountFils: 2000, method: "cash", note: "Lost sock" });

  expect((await totalsOf(laundry, on("2027-01-14"))).revenueFils).toBe(4900);
});

test("bookings made while the overview is being read are all counted", async () => {
  const laundry = await createLaundry();

  await Promise.all(
    Array.from({ length: 8 }, () => [laundry.book({}, laundry.owner), overviewOf(laundry)]).flat(),
  );

  expect((await totalsOf(laundry)).received).toBe(8);
});

test("every figure lists as many rows as it counts, and none of another laundry's", async () => {
  const { laundry, order } = await aliDelivers();
  await complain(laundry, order);
  const other = await laundry.advance(await laundry.book(), "delivered");
  await dataOf(laundry.customer.post(linkOf(other, "/rating"), { stars: 5 }));
  const stranger = await createLaundry({ at: "2027-01-14 23:58" });
  const rowsOf = ({ owner }, figure) => dataOf(owner.get(`/api/overview/figures/${figure}`));

  const totals = await totalsOf(laundry);
  for (const figure of counts) {
    expect(await rowsOf(laundry, figure), figure).toHaveLength(totals[figure]);
    expect(await rowsOf(stranger, figure)).toEqual([]);
  }
  expect(await rowsOf(laundry, "complained")).toMatchObject([
    { order: { id: order.id }, leg: "delivery", at: "2027-01-14T19:58:00.000Z", revenueFils: 6900 },
  ]);
  expect(Object.values(await totalsOf(stranger)).filter(Boolean)).toEqual([]);
});

test.each([
  ["from=2027-01-12&to=2027-01-11", "The end date is before the start date"],
  ["from=2026-01-01&to=2027-01-02", "Please choose at most 366 days"],
  ["from=2027-02-30", "Please give a real date, such as 2027-01-12"],
])("the period %s is refused", async (query, error) => {
  const { owner } = await createLaundry();

  expect(await owner.get(`/api/overview?${query}`)).toMatchObject({ status: 400, error });
});

test.each(["from=1900-01-01&to=1900-01-31", "from=2999-12-01&to=2999-12-31"])(
  "the far-off period %s is empty",
  async (query) => {
    const laundry = await createLaundry();
    await laundry.book();

    const { current } = await overviewOf(laundry, query);

    expect([current.days.length, current.totals.received]).toEqual([31, 0]);
  },
);
