import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

const on = (day, time = "10:00-11:00") => ({ date: `2027-01-${day}`, time });
const evening = on(12, "18:00-19:00");

/** Wash & Fold, AED 65, collected on the 12th at 09:00. Same day needs 6 hours, and doubles the bill. */
async function booked(deliveryDetails, stage = "confirmed") {
  const laundry = await createLaundry({ settings: { sameDay: { hours: 6, percent: 100 } } });
  const details = {
    selectedServices: [{ id: "wash-fold" }],
    pickupDetails: on(12, "09:00-10:00"),
    deliveryDetails,
  };
  const order = await laundry.advance(await laundry.book(details), stage);
  const link = holderOf(laundry, order);
  const move = (request) => link.post("/actions", { action: "reschedule", ...request });
  const firstDay = async () => (await link.get("/availability")).data.delivery[0];
  return { laundry, order, move, firstDay };
}

test("a customer takes same day on at the order's own rate, and only at the price that they saw", async () => {
  const { laundry, order, move, firstDay } = await booked(on(13), "ready");
  await laundry.owner.patch("/api/settings", { sameDay: { hours: 6, percent: 150 } });
  expect(await firstDay()).toMatchObject({ date: "2027-01-12", available: true, sameDay: true });

  for (const expectedTotalFils of [undefined, 9750])
    expect(await move({ deliveryDetails: evening, expectedTotalFils })).toMatchObject({
      code: "price_changed",
      error: expect.stringContaining("130.00"),
    });
  expect(await laundry.read(order)).toEqual(order);

  const first = await move({ deliveryDetails: evening, expectedTotalFils: 13_000 });
  const repeat = await move({ deliveryDetails: evening, expectedTotalFils: 13_000 });

  expect(first.data).toMatchObject({ same_day: true, express: false, total_amount: 130 });
  expect(repeat.data).toEqual(first.data);
  expect((await laundry.history(order)).at(-1).details).toMatchObject({
    sameDay: "added",
    express: "dropped",
  });
});

test("before the pickup a longer wait falls to that day's speed, and another hour changes nothing", async () => {
  const { move } = await booked(evening);

  expect((await move({ deliveryDetails: on(12, "20:00-21:00") })).data.same_day).toBe(true);
  expect((await move({ deliveryDetails: on(12, "15:00-16:00") })).code).toBe("too_soon");
  expect((await move({ pickupDetails: on(12, "15:00-16:00") })).code).toBe("too_soon");
  expect((await move({ deliveryDetails: on(13) })).data).toMatchObject({ same_day: false, express: true });
  expect((await move({ deliveryDetails: on(15) })).data).toMatchObject({ same_day: false, express: false });
});

test("once we have the laundry, postponing keeps the same-day price", async () => {
  const { move } = await booked(evening, "ready");

  expect((await move({ deliveryDetails: on(13), expectedTotalFils: 9750 })).code).toBe("price_changed");
  expect((await move({ deliveryDetails: on(15) })).data).toMatchObject({ same_day: true, total_amount: 130 });
});

test("laundry that nobody has been hurrying with counts its hours from the request", async () => {
  const { laundry, move, firstDay } = await booked(on(15), "picked_up");
  laundry.clock.set("2027-01-12 14:30");

  expect((await firstDay()).slots[0].time).toBe("21:00-22:00");
  expect((await move({ deliveryDetails: evening, expectedTotalFils: 13_000 })).code).toBe("too_soon");
  laundry.clock.set("2027-01-12 17:30");
  expect(await firstDay()).toMatchObject({ available: false, reason: "Too late for same-day delivery" });
});

test("once the laundry stops offering it, only an order that is already same-day keeps it", async () => {
  const [later, already] = [await booked(on(15)), await booked(evening)];
  for (const { laundry } of [later, already]) await laundry.owner.patch("/api/settings", { sameDay: null });

  expect([(await later.firstDay()).date, (await already.firstDay()).date]).toEqual([
    "2027-01-13",
    "2027-01-12",
  ]);
  expect((await later.move({ deliveryDetails: evening, expectedTotalFils: 13_000 })).code).toBe("too_soon");
  expect((await already.move({ deliveryDetails: on(12, "20:00-21:00") })).data.same_day).toBe(true);
});
