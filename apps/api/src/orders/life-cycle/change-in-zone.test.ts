import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { inOutskirts, inSharjah, outskirts, setZones, sharjah } from "../../testing/zones.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

/** AED 69 and 15 for delivery, on Tuesday and Thursday. */
async function booked(changes) {
  const laundry = await createLaundry();
  await setZones(laundry);
  const order = await laundry.book({ address: inSharjah, ...changes }, laundry.owner);
  const attempt = (action) => laundry.owner.post(`/api/orders/${order.id}/actions`, action);
  return { laundry, order, attempt };
}
const deliverOn = (date) => ({ action: "reschedule", deliveryDetails: { date, time: "10:00-11:00" } });

test("the fee is judged again with each bill, by the order's own copy, whatever becomes of its zone", async () => {
  const { laundry, order } = await booked();
  await setZones(laundry, []);
  await laundry.advance(order, "picked_up");
  const itemise = (quantity, discount) =>
    laundry.act(order, { action: "itemise", items: [{ id: "item:shirt", quantity }], discount });

  expect(await itemise(10, { amountFils: 2000, reason: "Regular" })).toMatchObject({
    total_amount: 80,
    amounts: { delivery_fee: 0 },
  });
  expect(await itemise(9)).toMatchObject({ total_amount: 105, zone: { name: "Sharjah" } });
  const [headings, row] = (await laundry.owner.get("/api/orders/export.csv")).text.split("\r\n");
  expect([headings, row]).toEqual([expect.stringContaining(",Zone"), expect.stringContaining(",Sharjah")]);
});

test("the customer and the office move an order only to the zone's days, and the office can override", async () => {
  const { laundry, order, attempt } = await booked();
  const link = holderOf(laundry, order);
  const { pickup, delivery } = await dataOf(link.get("/availability"));
  const open = (days) => days.filter(({ available }) => available).map(({ date }) => date.slice(8));

  expect([open(pickup), open(delivery)]).toEqual([
    ["12", "14"],
    ["14", "19"],
  ]);
  expect((await link.post("/actions", deliverOn("2027-01-15"))).code).toBe("slot_closed");
  expect((await attempt({ ...deliverOn("2027-01-15"), note: "Asked" })).code).toBe("slot_closed");
  expect((await dataOf(link.post("/actions", deliverOn("2027-01-19")))).delivery_date).toBe("2027-01-19");
  expect((await attempt({ ...deliverOn("2027-01-15"), note: "Asked", override: true })).status).toBe(200);
});

test("an address in another zone keeps the price and flags the days, until staff take that zone's rates", async () => {
  const { laundry, order, attempt } = await booked();

  expect(await laundry.act(order, { action: "edit", address: inOutskirts })).toMatchObject({
    zone: { id: "outskirts" },
    total_amount: 84,
    flags: ["needs_rescheduling"],
  });
  expect((await attempt({ action: "edit", zoneRates: true, expectedTotalFils: 8400 })).code).toBe(
    "price_changed",
  );
  for (const _ of ["once", "again"])
    expect(await laundry.act(order, { action: "edit", zoneRates: true })).toMatchObject({
      total_amount: 115,
      version: 3,
    });
  expect(
    (await laundry.history(order)).filter(({ details }) => details.edited?.includes("rates")),
  ).toMatchObject([{ details: { total: { fromFils: 8400, toFils: 11500 } } }]);

  expect(await laundry.act(order, "take_back")).toMatchObject({
    total_amount: 84,
    free_delivery_above: 100,
    zone: { id: "outskirts" },
  });
  await laundry.advance(order, "out_for_delivery");
  expect((await attempt({ action: "edit", zoneRates: true })).code).toBe("status_conflict");
});

test("an address that is put right takes its flag with it, unless the stop has failed too", async () => {
  const { laundry, order } = await booked();
  async function thereAndBack() {
    expect((await laundry.act(order, { action: "edit", address: inOutskirts })).flags).toEqual([
      "needs_rescheduling",
    ]);
    return (await laundry.act(order, { action: "edit", address: inSharjah })).flags;
  }

  expect(await thereAndBack()).toEqual([]);
  await laundry.advance(order, "pickup_started");
  await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });
  expect(await thereAndBack()).toEqual(["needs_rescheduling"]);
});

test("a zone that loses a day, or gains an area, lists the stops that are left with no van", async () => {
  const { laundry, order } = await booked();
  const clashes = () => dataOf(laundry.owner.get("/api/settings/clashes"));
  expect(await clashes()).toEqual([]);

  await setZones(laundry, [{ ...sharjah, weekdays: [1] }]);
  expect(await clashes()).toMatchObject([{ order: { id: order.id }, leg: "delivery", noVan: true }]);
  await setZones(laundry, [{ ...outskirts, areaIds: sharjah.areaIds }]);
  expect(await clashes()).toMatchObject([{ leg: "pickup" }, { leg: "delivery" }]);
});

test("in Ramadan, a zone's customer can move to each same-day slot offered, its night's too", async () => {
  const hours = { opens: "09:00", closes: "02:00", breaks: [{ from: "16:00", to: "20:00" }] };
  const specialHours = [{ from: "2027-01-10", to: "2027-02-08", hours }];
  const sameDay = { hours: 10, percent: 100 };
  const laundry = await createLaundry({ settings: { specialHours, sameDay, stopsPerHour: 1 } });
  await setZones(laundry);
  const deliveryDetails = { date: "2027-01-13", time: "00:00-01:00" };
  const order = await laundry.book({ address: inSharjah, deliveryDetails });
  const link = holderOf(laundry, order);
  const [day] = (await dataOf(link.get("/availability"))).delivery;

  const starts = [];
  for (const { date = day.date, time } of day.slots) {
    const moved = await dataOf(
      link.post("/actions", { action: "reschedule", deliveryDetails: { date, time } }),
    );
    expect(moved).toMatchObject({ same_day: true, delivery_date: date, delivery_time: time });
    starts.push(time.slice(0, 2));
  }
  expect(starts).toEqual(["21", "22", "23", "00", "01"]);
});

test("a repeat has its zone's rates of the day, though the area was renamed, and is flagged on a day with no van", async () => {
  const { laundry } = await booked({ frequency: "weekly" });
  const repeatOn = async (date) => {
    laundry.clock.set(`${date} 00:05`);
    await bookOccurrences.run(laundry.installation);
    return (await laundry.orders())[0];
  };
  const renamed = { emirate: "sharjah", name: "Waterfront", latitude: 25.325, longitude: 55.385 };
  await dataOf(laundry.owner.put("/api/areas/sharjah-al-majaz", renamed));

  await setZones(laundry, [{ ...sharjah, deliveryFeeFils: 2000 }]);
  expect(await repeatOn("2027-01-12")).toMatchObject({
    pickup_date: "2027-01-19",
    total_amount: 89,
    flags: [],
  });
  await setZones(laundry, [{ ...sharjah, weekdays: [1] }]);
  expect(await repeatOn("2027-01-19")).toMatchObject({
    pickup_date: "2027-01-26",
    flags: ["needs_rescheduling"],
  });
});
