import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { bookOccurrences } from "../series/book-occurrences.ts";

const publish = ({ owner }, text) => dataOf(owner.patch("/api/terms", { liability: { text } }));

test("an order records the terms in force at its booking, for good", async () => {
  const laundry = await createLaundry();
  const before = await laundry.book();
  await publish(laundry, "Ten times the charge.");
  const shown = await laundry.book({ expectedTermsVersion: 1 });
  await publish(laundry, "Five times the charge.");
  const unsaid = await laundry.book({}, laundry.integrator);

  const read = await Promise.all([before, shown, unsaid].map(laundry.read));

  expect(read.map((order) => order.terms_version)).toEqual([null, 1, 2]);
});

test.each([0, 1])(
  "a booking that showed version %i of two is refused, and its key still works",
  async (shown) => {
    const laundry = await createLaundry();
    await publish(laundry, "Ten times the charge.");
    await publish(laundry, "Five times the charge.");
    const send = (expectedTermsVersion) =>
      laundry.customer.post("/api/orders", booking({ expectedTermsVersion }), { "idempotency-key": "draft" });

    expect(await send(shown)).toMatchObject({
      status: 409,
      code: "terms_changed",
      field: "expectedTermsVersion",
    });
    expect(await laundry.orders()).toEqual([]);
    expect((await dataOf(send(2))).terms_version).toBe(2);
  },
);

test("a booking whose answer was lost is found again, whatever the terms are by then", async () => {
  const laundry = await createLaundry();
  const send = (expectedTermsVersion) =>
    dataOf(
      laundry.customer.post("/api/orders", booking({ expectedTermsVersion }), { "idempotency-key": "draft" }),
    );
  await publish(laundry, "Ten times the charge.");
  const { id } = await send(1);
  await publish(laundry, "Five times the charge.");

  expect([await send(1), await send(2)]).toMatchObject([
    { id, terms_version: 1 },
    { id, terms_version: 1 },
  ]);
});

test("nobody is asked again about terms that were withdrawn", async () => {
  const laundry = await createLaundry();
  await publish(laundry, "Ten times the charge.");
  await publish(laundry, "");

  expect((await laundry.book({ expectedTermsVersion: 1 })).terms_version).toBeNull();
});

test("a series' next order has the terms of its own day, as it has the rates", async () => {
  const laundry = await createLaundry();
  await publish(laundry, "Ten times the charge.");
  await laundry.book({ frequency: "weekly" }, laundry.owner);
  await publish(laundry, "Five times the charge.");

  laundry.clock.set("2027-01-12 00:05");
  await bookOccurrences.run(laundry.installation);

  expect((await laundry.orders()).map((order) => order.terms_version)).toEqual([2, 1]);
});
