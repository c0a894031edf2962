import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { atTheCodeStep } from "../../testing/code-step.ts";
import { createLaundry } from "../../testing/laundry.ts";

const nextDay = { deliveryDetails: { date: "+1 day" } };
const dearer = { priceFils: 8000, turnaroundDays: 1 };

/** What a form would send, having shown the laundry's prices for the usual booking. */
async function ratesShown({ customer }, flow = "seven-step") {
  const { offers, ...rates } = await dataOf(customer.get("/api/prices"));
  return { ...rates, services: offers[flow] };
}

test("the estimate that was shown is booked, and another is refused with both amounts", async () => {
  const laundry = await createLaundry();
  const shown = {
    flow: "five-step",
    selectedServices: [{ id: "wash-fold" }],
    tip: 10,
    expectedTotalFils: 8150,
  };
  expect((await laundry.book(shown)).total_amount).toBe(81.5);

  await laundry.owner.patch("/api/settings", { deliveryFeeFils: 2500 });
  const answer = await laundry.customer.post("/api/orders", booking(shown));

  expect(answer).toMatchObject({
    status: 409,
    code: "price_changed",
    field: "expectedTotalFils",
    error: "The price has changed. The estimated total is now AED 96.50 (was AED 81.50).",
  });
  expect(await laundry.orders()).toHaveLength(1);
});

test("a refusal takes no place, spends no code and is not remembered", async () => {
  const { laundry, phoneNumber, send: sendCode, check } = await atTheCodeStep();
  await dataOf(laundry.owner.patch("/api/settings", { stopsPerHour: 1 }));
  const { customer } = laundry;
  await sendCode();
  const token = await dataOf(check());
  const send = (expectedTotalFils) =>
    customer.post("/api/orders", booking({ customerDetails: { phoneNumber }, ...token, expectedTotalFils }), {
      "idempotency-key": "draft-1",
    });

  expect((await send(7000)).code).toBe("price_changed");
  expect(await laundry.orders()).toEqual([]);

  expect((await send(6900)).data).toMatchObject({ total_amount: 69, verified: true });
});

test.each([
  [0, 409, "is now AED 69.00 (was AED 0.00)"],
  [-6900, 400, "whole number of fils, and not negative"],
  [69.5, 400, "whole number of fils"],
  ["6900", 400, "whole number of fils"],
])("an expected total of %j is answered %i", async (expectedTotalFils, status, reason) => {
  const laundry = await createLaundry();

  const answer = await laundry.integrator.post("/api/orders", booking({ expectedTotalFils }));

  expect(answer).toMatchObject({
    status,
    field: "expectedTotalFils",
    error: expect.stringContaining(reason),
  });
  expect(await laundry.orders()).toEqual([]);
});

test.each([
  ["", { expressPercent: 80 }, "Next-day delivery now adds 80% (was 50%)."],
  ["", { expressPercent: 0 }, "Next-day delivery now adds 0% (was 50%)."],
  ["", { minimumOrderFils: 5000 }, "The minimum order is now AED 50 (was AED 0)."],
  [
    "/services/wash-fold",
    { byWeight: { includedKg: 6, perKgFils: 1500 } },
    "Wash & Fold is now AED 65 up to 6kg, then AED 15/kg (was AED 65 up to 6kg, then AED 10.83/kg).",
  ],
])("a rate that the estimate does not show is checked too: %s %j", async (path, change, sentence) => {
  const laundry = await createLaundry();
  const send = (expectedRates) =>
    laundry.customer.post("/api/orders", booking({ ...nextDay, expectedTotalFils: 6900, expectedRates }));
  const old = await ratesShown(laundry);
  await dataOf(laundry.owner.patch(`/api/settings${path}`, change));

  expect(await send(old)).toMatchObject({
    code: "price_changed",
    field: "expectedRates",
    error: `The price has changed. ${sentence} The estimated total is still AED 69.00.`,
  });
  expect((await send(await ratesShown(laundry))).status).toBe(201);
});

test("express that is switched on during a next-day booking is asked about", async () => {
  const laundry = await createLaundry();

  const answer = await laundry.customer.post(
    "/api/orders",
    booking({ ...nextDay, expectedRates: { expressPercent: 0 } }),
  );

  expect(answer.error).toBe("The price has changed. Next-day delivery now adds 50% (was 0%).");
});

test("rates that do not apply to the order may change, but a misspelt one is refused", async () => {
  const laundry = await createLaundry();
  const expectedRates = await ratesShown(laundry);
  await laundry.owner.patch("/api/settings", { expressPercent: 80, deliveryFeeFils: 2500 });
  await laundry.owner.patch("/api/settings/services/sneakers-cleaning", { hidden: true });

  expect((await laundry.book({ expectedRates })).total_amount).toBe(69);
  const misspelt = await laundry.customer.post("/api/orders", booking({ expectedRates: { express: 50 } }));
  expect(misspelt).toMatchObject({ status: 400, field: "expectedRates.express" });
});

test("a hidden service is no longer offered, even where the minimum hides the difference", async () => {
  const laundry = await createLaundry({ settings: { minimumOrderFils: 10_000 } });
  const expectedRates = await ratesShown(laundry);
  await laundry.owner.patch("/api/settings/services/clean-iron", { hidden: true });

  const answer = await laundry.customer.post(
    "/api/orders",
    booking({ expectedTotalFils: 10_000, expectedRates }),
  );

  expect(answer.error).toBe(
    "The price has changed. No longer offered: Clean & Iron. The estimated total is still AED 100.00.",
  );
  expect((await laundry.book({}, laundry.integrator)).flags).toEqual(["unknown_service"]);
});

test("a retry gets the saved order, whatever it and the laundry now think the price is", async () => {
  const laundry = await createLaundry();
  const send = (expected) =>
    dataOf(laundry.integrator.post("/api/orders", booking(expected), { "idempotency-key": "till-1" }));
  const shown = { expectedTotalFils: 6900, expectedRates: await ratesShown(laundry) };
  const { id } = await send(shown);
  await laundry.owner.patch("/api/settings/services/wash-fold", {
    terms: { "seven-step": dearer, "five-step": dearer },
  });

  for (const expected of [shown, {}, { expectedTotalFils: 8400, expectedRates: await ratesShown(laundry) }])
    expect(await send(expected)).toMatchObject({ id, total_amount: 69 });
});
