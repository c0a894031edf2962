import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { areaLists } from "../../identity/partners/tables.ts";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { inOutskirts, inSharjah, setZones } from "../../testing/zones.ts";

async function zoned() {
  const laundry = await createLaundry();
  await setZones(laundry);
  const post = (changes, by = laundry.newCustomer()) => by.post("/api/orders", booking(changes));
  return { ...laundry, post };
}
const amounts = ({ lines }) => lines.map(({ kind, amount }) => `${kind} ${amount}`);
const openDays = (days) => days.filter(({ available }) => available).map(({ date }) => date);

test("both flows charge a zone's minimum and fee, and elsewhere only the five-step flow has a fee", async () => {
  const { book } = await zoned();
  const small = { address: inSharjah, selectedServices: [{ id: "clean-iron" }] };

  for (const flow of ["seven-step", "five-step"]) {
    const order = await book({ ...small, flow });
    expect(amounts(order)).toEqual(["service 4", "minimum_order 46", "delivery_fee 15"]);
    expect(order).toMatchObject({ zone: { id: "sharjah", name: "Sharjah" }, free_delivery_above: 100 });
  }
  expect(await book()).toMatchObject({ zone: null, total_amount: 69, free_delivery_above: null });
  expect(await book({ flow: "five-step" })).toMatchObject({ zone: null, total_amount: 79 });
});

test.each([
  [{ area: "" }, "address.area", "Please choose your area"],
  [{ area: "Al Majazzq" }, "address.area", "We could not find “Al Majazzq”"],
  [{ area: "Al Nahda" }, "address.area", "more than one Al Nahda"],
  [
    { area: "Dubai Marina", location: { lat: 25.325, lng: 55.385 } },
    "address.location",
    "That pin is near Al Majaz",
  ],
])(
  "a customer cannot leave a zone with %j, though a key is let through on the general terms",
  async (place, field, words) => {
    const { post, orders, integrator } = await zoned();
    const address = { ...inSharjah, ...place };

    expect(await post({ address })).toMatchObject({
      status: 400,
      field,
      error: expect.stringContaining(words),
    });
    expect(await orders()).toEqual([]);
    expect((await post({ address }, integrator)).data).toMatchObject({ zone: null, total_amount: 69 });
  },
);

test.each(["al-majaz", "المجاز", "Al Majaz 3, Sharjah"])("%s is in the zone", async (area) => {
  const { book } = await zoned();
  expect(await book({ address: { ...inSharjah, area } })).toMatchObject({ total_amount: 84 });
});

test("a booking with no address is saved on the general terms", async () => {
  const { book } = await zoned();
  expect(await book({ address: undefined })).toMatchObject({
    zone: null,
    total_amount: 69,
    flags: expect.arrayContaining(["address_needed"]),
  });
});

test("a day with no van is refused, and only staff can override that", async () => {
  const { post, orders, owner, integrator } = await zoned();
  const wednesday = { address: inSharjah, deliveryDetails: { date: "2027-01-13" }, override: true };
  const refusal = {
    status: 409,
    code: "slot_closed",
    field: "deliveryDetails.date",
    error: "We come to this area on Tuesday and Thursday, so not on Wed 13 Jan. Please choose another day",
  };

  expect(await post(wednesday)).toMatchObject(refusal);
  expect(await post(wednesday, integrator)).toMatchObject(refusal);
  expect(await post({ ...wednesday, override: false }, owner)).toMatchObject(refusal);
  expect(await post({ address: inOutskirts })).toMatchObject({ field: "pickupDetails.date" });
  expect(await orders()).toEqual([]);
  expect((await post(wednesday, owner)).status).toBe(201);
});

test("a weekly zone is offered two pickups and two deliveries, in both flows, and can book the last of each", async () => {
  const { customer, book } = await zoned();
  for (const flow of ["seven-step", "five-step"]) {
    const question = `/api/availability?flow=${flow}&area=Al Barari&services=sneakers-cleaning&pickupDate=2027-01-23`;
    const { pickup, delivery } = await dataOf(customer.get(question));

    expect(pickup[1]).toEqual({
      date: "2027-01-12",
      available: false,
      reason: "We come to your area on Saturday",
      slots: [],
    });
    expect(openDays(pickup)).toEqual(["2027-01-16", "2027-01-23"]);
    expect(openDays(delivery)).toEqual(["2027-01-30", "2027-02-06"]);
    const last = (days) => ({ date: days.at(-1).date, time: days.at(-1).slots[0].time });
    const order = await book({
      flow,
      address: inOutskirts,
      pickupDetails: last(pickup),
      deliveryDetails: last(delivery),
    });
    expect(order.delivery_date).toBe("2027-02-06");
  }
});

test("prices are the area's, and a customer who saw others is asked again", async () => {
  const { customer, post, orders } = await zoned();
  expect(await dataOf(customer.get("/api/prices"))).toMatchObject({
    zone: null,
    minimumOrderFils: 0,
    deliveryFeeFils: 1000,
  });
  expect(await dataOf(customer.get("/api/prices?area=Al Majaz"))).toMatchObject({
    zone: { id: "sharjah", weekdays: [1, 3] },
    minimumOrderFils: 5000,
    deliveryFeeFils: 1500,
    freeDeliveryAboveFils: 10000,
  });

  for (const [seen, words] of [
    [{ expectedTotalFils: 6900 }, "now AED 84.00 (was AED 69.00)"],
    [{ expectedRates: { deliveryFeeFils: 0 } }, "The delivery fee is now AED 15 (was AED 0)."],
    [{ expectedRates: { zone: null, deliveryFeeFils: 1500 } }, "The delivery fee is now AED 15 (was AED 0)."],
    [{ expectedRates: { freeDeliveryAboveFils: 7500 } }, "free on orders of AED 100 or more"],
  ])
    expect(await post({ address: inSharjah, ...seen })).toMatchObject({
      code: "price_changed",
      error: expect.stringContaining(words),
    });
  expect(await orders()).toEqual([]);
  expect((await post({ address: inSharjah, expectedTotalFils: 8400 })).status).toBe(201);
});

test("a laundry with no zones books without its area list, and can deliver free above an amount", async () => {
  const { id, installation, book, act, customer } = await createLaundry({
    settings: { freeDeliveryAboveFils: 6900 },
  });
  await installation.db.delete(areaLists).where(eq(areaLists.partnerId, id));

  const order = await book({ flow: "five-step" });

  expect(order).toMatchObject({ total_amount: 69, free_delivery_above: 69 });
  expect(
    await act(order, { action: "edit", address: inSharjah, selectedServices: [{ id: "wash-fold" }] }),
  ).toMatchObject({ total_amount: 75 });
  for (const path of ["prices", "availability"])
    expect((await customer.get(`/api/${path}?area=Deira`)).status).toBe(200);
});
