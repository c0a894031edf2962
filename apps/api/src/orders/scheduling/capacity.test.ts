import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const oneStopAnHour = { settings: { stopsPerHour: 1 } };

async function pickupSlots(laundry, date) {
  const { data } = await laundry.customer.get("/api/availability");
  return data.pickup.find((day) => day.date === date).slots;
}

test("the last place goes to one of two simultaneous bookings, and cancelling frees it", async () => {
  const laundry = await createLaundry(oneStopAnHour);
  const post = (phoneNumber) =>
    laundry.newCustomer().post("/api/orders", booking({ customerDetails: { phoneNumber } }));

  const answers = await Promise.all([post("501111111"), post("502222222")]);

  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  const [order, ...others] = await laundry.orders();
  expect(others).toEqual([]);
  expect(await pickupSlots(laundry, "2027-01-12")).toContainEqual({
    time: "10:00-11:00",
    available: false,
    reason: "Fully booked",
  });

  await laundry.act(order, { action: "cancel", note: "Changed her mind" });
  expect((await post("503333333")).status).toBe(201);
});

test("pickups and deliveries share the hours", async () => {
  const laundry = await createLaundry(oneStopAnHour);
  await laundry.book({ deliveryDetails: { date: "2027-01-14", time: "12:00-13:00" } });

  const answer = await laundry.customer.post(
    "/api/orders",
    booking({ pickupDetails: { date: "2027-01-14", time: "12:00-13:00" } }),
  );

  expect(answer).toMatchObject({ status: 409, code: "slot_full", field: "pickupDetails.time" });
});

test("only staff can override a full slot", async () => {
  const laundry = await createLaundry(oneStopAnHour);
  await laundry.book();
  const insisting = booking({ override: true });

  expect((await laundry.customer.post("/api/orders", insisting)).status).toBe(409);
  expect((await laundry.integrator.post("/api/orders", insisting)).status).toBe(409);
  expect((await laundry.owner.post("/api/orders", insisting)).status).toBe(201);
});

test("a slot that falls inside the lead time while the customer hesitates is refused", async () => {
  const laundry = await createLaundry({ at: "2027-01-11 14:50" });
  const firstFree = async () =>
    (await pickupSlots(laundry, "2027-01-11")).find((slot) => slot.available).time;
  expect(await firstFree()).toBe("16:00-17:00");
  laundry.clock.set("2027-01-11 15:05");

  const answer = await laundry.customer.post(
    "/api/orders",
    booking({ pickupDetails: { date: "Today", time: "16:00-17:00" } }),
  );

  expect(answer).toMatchObject({ status: 400, code: "too_soon", error: expect.stringContaining("17:00") });
  expect(await firstFree()).toBe("17:00-18:00");
});

test("'Today' is Dubai's today", async () => {
  const laundry = await createLaundry({ at: "2027-01-11T23:30Z" });

  const order = await laundry.book({ pickupDetails: { date: "Today", time: "09:00" } });

  expect(order).toMatchObject({ pickup_date: "2027-01-12", pickup_time: "09:00-10:00" });
});
