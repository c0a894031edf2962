import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { holderOf } from "../../testing/order-link.ts";
import { inOutskirts, inSharjah, setZones } from "../../testing/zones.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

const office = {
  street: "Bay Square 3",
  area: "Business Bay",
  type: "office",
  details: "Desk 4",
  location: null,
};

async function booked(changes = { deliveryAddress: office }, { zones = false } = {}) {
  const laundry = await createLaundry();
  if (zones) await setZones(laundry);
  const order = await laundry.book(changes, laundry.integrator);
  const attempt = (action) => laundry.integrator.post(`/api/orders/${order.id}/actions`, action);
  return { laundry, order, attempt, edit: (changes) => dataOf(attempt({ action: "edit", ...changes })) };
}

test("a delivery address is read back, found, exported, and shown to the customer", async () => {
  const { laundry, order } = await booked();
  const plain = await laundry.book();
  const link = holderOf(laundry, order);

  expect([order.delivery_address, plain.delivery_address]).toEqual([office, null]);
  expect(await dataOf(laundry.owner.get("/api/orders?q=bay square"))).toMatchObject([{ id: order.id }]);
  expect((await laundry.owner.get("/api/orders/export.csv")).text).toContain(
    "Desk 4, Bay Square 3, Business Bay",
  );
  expect((await dataOf(link.get())).delivery_address).toEqual(office);
  expect((await link.get("/calendar.ics")).text.match(/^LOCATION:[\w ]+/gm)).toEqual([
    "LOCATION:Flat 1204",
    "LOCATION:Desk 4",
  ]);
});

test("the customer's email names both addresses", async () => {
  const { book, sendAll, smtp } = await createMessagingLaundry();

  await book({}, { deliveryAddress: office });
  await sendAll();

  expect(smtp.mails.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/Pickup address\W+Flat 1204.*Delivery address\W+Desk 4/s),
  );
});

test("one that only repeats the pickup address is none, so that a correction moves both stops", async () => {
  const { order } = await booked({ deliveryAddress: booking().address });

  expect(order.delivery_address).toBeNull();
});

test("a retry must name the same one, and null says what leaving it out does", async () => {
  const { integrator, orders } = await createLaundry();
  const send = async (changes) =>
    (await integrator.post("/api/orders", booking(changes), { "idempotency-key": "till-1" })).status;

  expect([
    await send(),
    await send({ deliveryAddress: null }),
    await send({ deliveryAddress: office }),
  ]).toEqual([201, 201, 422]);
  expect(await orders()).toHaveLength(1);
});

test("an edit sets, changes and clears it, and the history says from what to what", async () => {
  const { laundry, order, edit } = await booked({});

  expect((await edit({ deliveryAddress: office, was: { deliveryAddress: null } })).delivery_address).toEqual(
    office,
  );
  expect((await edit({ priority: "urgent" })).delivery_address).toEqual(office);
  await edit({ deliveryAddress: { details: "Desk 9" }, was: { deliveryAddress: { details: "Desk 4" } } });
  for (const _ of ["once", "again"])
    expect(await edit({ deliveryAddress: null })).toMatchObject({
      address: order.address,
      delivery_address: null,
      version: 5,
    });
  expect((await laundry.history(order)).filter(({ changes }) => changes.length === 1)).toContainEqual(
    expect.objectContaining({
      details: { edited: ["deliveryAddress"] },
      changes: [{ field: "deliveryAddressDetails", from: "Desk 4", to: "Desk 9" }],
    }),
  );
});

test("two people's edits merge field by field, and neither sets or clears it over the other's", async () => {
  const { laundry, order, attempt, edit } = await booked();
  const stale = (deliveryAddress, was = office) =>
    attempt({ action: "edit", deliveryAddress, was: { deliveryAddress: was } });
  await dataOf(stale({ details: "Desk 9" }));

  expect((await stale({ type: "hotel" })).data.delivery_address).toMatchObject({
    details: "Desk 9",
    type: "hotel",
  });
  for (const clashing of [stale({ details: "Desk 1" }), stale(null), stale({ street: "Cluster D" }, null)])
    expect((await clashing).code).toBe("field_clash");

  const { delivery_address: current } = await laundry.read(order);
  for (const _ of ["once", "again"]) await edit({ deliveryAddress: null, was: { deliveryAddress: current } });
  expect((await stale({ details: "Desk 1" })).code).toBe("field_clash");
  expect(await stale({ details: "Desk 1" }, null)).toMatchObject({
    status: 400,
    field: "deliveryAddress.street",
  });
  expect((await laundry.read(order)).delivery_address).toBeNull();
});

test("it cannot be cleared once the order has ended, or from under a van with nowhere else to go", async () => {
  const { laundry, order, attempt } = await booked({ address: null, deliveryAddress: office });
  const clear = () => attempt({ action: "edit", deliveryAddress: null });
  expect(order.flags).toEqual(["address_needed"]);

  expect((await laundry.act(order, { action: "set_status", status: "picked_up" })).flags).toEqual([]);
  await laundry.advance(order, "out_for_delivery");
  expect((await clear()).code).toBe("status_conflict");
  await laundry.act(order, { action: "set_status", status: "completed" });
  expect((await clear()).code).toBe("status_conflict");
  expect((await laundry.read(order)).delivery_address).toEqual(office);
});

test("a customer's must be served and in a known zone, and a key's need not", async () => {
  const laundry = await createLaundry();
  const book = (area, by = laundry.customer) =>
    by.post("/api/orders", booking({ deliveryAddress: { street: "Villa 2", area } }));
  const refused = { status: 400, field: "deliveryAddress.area" };

  await setZones(laundry);
  expect(await book("Atlantis")).toMatchObject(refused);
  await dataOf(laundry.owner.patch("/api/areas", { served: { "sharjah-al-majaz": false } }));
  expect(await book(inSharjah.area)).toMatchObject(refused);
  expect(await laundry.orders()).toEqual([]);
  expect((await book("Business Bay")).status).toBe(201);
  expect((await book(inSharjah.area, laundry.integrator)).status).toBe(201);
});

test("the delivery keeps to its own zone's days, and the pickup's zone sets the price", async () => {
  const saturday = { date: "2027-01-16" };
  const changes = { address: inSharjah, deliveryAddress: inOutskirts };
  const { laundry, order, attempt } = await booked(
    { ...changes, deliveryDetails: saturday },
    { zones: true },
  );
  const deliverOn = (date) =>
    attempt({ action: "reschedule", deliveryDetails: { date, time: "10:00-11:00" }, note: "Asked" });
  const { pickup, delivery } = await dataOf(holderOf(laundry, order).get("/availability"));
  const open = (days) => days.filter(({ available }) => available).map(({ date }) => date.slice(8));

  expect(order).toMatchObject({ zone: { id: "sharjah" }, total_amount: 84, flags: [] });
  expect(await laundry.integrator.post("/api/orders", booking(changes))).toMatchObject({
    code: "slot_closed",
    field: "deliveryDetails.date",
  });
  expect([open(pickup), open(delivery)]).toEqual([
    ["12", "14"],
    ["16", "23"],
  ]);
  expect(await dataOf(laundry.owner.get("/api/settings/clashes"))).toEqual([]);
  expect([(await deliverOn("2027-01-14")).status, (await deliverOn("2027-01-23")).status]).toEqual([
    409, 200,
  ]);
});

test("moving it to where no van goes that day flags the order until it is put back, at the same price", async () => {
  const { laundry, edit } = await booked({ address: inSharjah }, { zones: true });

  expect(await edit({ deliveryAddress: inOutskirts })).toMatchObject({
    flags: ["needs_rescheduling"],
    total_amount: 84,
  });
  expect(await dataOf(laundry.owner.get("/api/settings/clashes"))).toMatchObject([
    { leg: "delivery", noVan: true },
  ]);
  expect((await edit({ address: { ...inSharjah, area: "Dubai Marina" } })).flags).toEqual([
    "needs_rescheduling",
  ]);
  expect((await edit({ deliveryAddress: null })).flags).toEqual([]);
});

test("a far pin at either address keeps the flag, until both are mended", async () => {
  const far = { street: "Tower 1", area: "Deira", location: { lat: 25.0866, lng: 55.1472 } };
  const { order, edit } = await booked({ deliveryAddress: far });
  expect(order.flags).toEqual(["pin_far"]);

  expect((await edit({ address: { street: "Tower 2", area: "Al Barsha" } })).flags).toEqual(["pin_far"]);
  expect((await edit({ deliveryAddress: { ...far, location: null } })).flags).toEqual([]);
});

test("a series' repeats go there too, and keep to that zone's days", async () => {
  const { laundry } = await booked(
    {
      address: inSharjah,
      deliveryAddress: inOutskirts,
      deliveryDetails: { date: "2027-01-16" },
      frequency: "weekly",
    },
    { zones: true },
  );

  laundry.clock.set("2027-01-12 00:05");
  await bookOccurrences.run(laundry.installation);

  expect((await laundry.orders())[0]).toMatchObject({
    delivery_date: "2027-01-23",
    delivery_address: inOutskirts,
    flags: [],
  });
});
