import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const sameDay = { hours: 6, percent: 100 };
const tuesday = {
  pickupDetails: { date: "2027-01-12", time: "09:00-10:00" },
  deliveryDetails: { date: "2027-01-12", time: "17:00-18:00" },
};
const question = "/api/availability?services=wash-fold&pickupDate=2027-01-12&pickupTime=09:00";

test("same day is off until the owner sets it, and each service can be unticked", async () => {
  const { owner, customer } = await createLaundry();
  const firstDay = async () => (await dataOf(customer.get(question))).delivery[0];
  expect(await firstDay()).toMatchObject({ date: "2027-01-13", sameDay: false });

  await dataOf(owner.patch("/api/settings", { sameDay }));
  expect(await firstDay()).toMatchObject({ date: "2027-01-12", available: true, sameDay: true });

  await dataOf(owner.patch("/api/settings/services/wash-fold", { sameDay: false }));
  await dataOf(owner.patch("/api/settings/services/wash-fold", { note: "One bag" }));
  expect(await firstDay()).toMatchObject({
    available: false,
    reason: "Wash & Fold cannot be done the same day",
  });
  const prices = await dataOf(customer.get("/api/prices"));
  expect(prices.sameDay).toEqual(sameDay);
  expect(prices.offers["seven-step"].map((offer) => offer.sameDay)).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  [{ hours: 0, percent: 100 }, "sameDay.hours"],
  [{ hours: 6, percent: 201 }, "sameDay.percent"],
  [{ hours: 6 }, "sameDay.percent"],
])("%o is refused, and nothing changes", async (bad, field) => {
  const { owner } = await createLaundry({ settings: { sameDay } });

  expect(await owner.patch("/api/settings", { sameDay: bad })).toMatchObject({ status: 400, field });
  expect((await dataOf(owner.get("/api/settings"))).sameDay).toEqual(sameDay);
});

test("an order keeps the terms of its booking, and its line reaches the invoice and the export", async () => {
  const laundry = await createLaundry({ settings: { sameDay } });
  const order = await laundry.book(tuesday);
  expect(order).toMatchObject({ same_day: true, express: false, total_amount: 69, flags: ["unverified"] });
  await dataOf(laundry.owner.patch("/api/settings", { sameDay: null }));

  expect(await laundry.advance(order, "delivered")).toMatchObject({
    same_day_terms: sameDay,
    amounts: { services: 69, express: 0, same_day: 69 },
    total_amount: 138,
    flags: [],
  });
  const [{ number }] = await dataOf(laundry.owner.get("/api/invoices"));
  const invoice = await dataOf(laundry.owner.get(`/api/invoices/${number}`));
  expect(invoice.lines.at(-1)).toMatchObject({ name: "Same day", amountFils: 6900 });
  const headers = { authorization: `Bearer ${laundry.key}` };
  expect((await laundry.app.inject({ url: "/api/orders/export.csv", headers })).body).toContain(",same_day");
});

test.each([
  [sameDay, { hours: 6, percent: 120 }, "Same-day delivery now adds 120% (was 100%)."],
  [sameDay, null, "Same-day delivery is no longer offered."],
  [null, sameDay, "Same-day delivery now has its own rate, of 100%."],
])(
  "a customer who saw %o is asked again once it is %o, but only for the same day",
  async (seen, now, sentence) => {
    const laundry = await createLaundry({ settings: { sameDay: now } });
    const expectedRates = { sameDay: seen };

    const refused = await laundry.customer.post("/api/orders", booking({ ...tuesday, expectedRates }));

    expect(refused).toMatchObject({
      status: 409,
      code: "price_changed",
      error: expect.stringContaining(sentence),
    });
    expect(await laundry.orders()).toEqual([]);
    expect(await laundry.book({ expectedRates })).toMatchObject({ same_day: false });
  },
);
