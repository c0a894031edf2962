import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const slotsOf = ({ owner }, leg, date) => dataOf(owner.get(`/api/office-slots?leg=${leg}&date=${date}`));

test("the office sees every hour still to come, and is warned of just those that need an override", async () => {
  const laundry = await createLaundry({ at: "2027-01-11 08:30", settings: { stopsPerHour: 1 } });
  await laundry.book({ pickupDetails: { date: "Today", time: "11:00-12:00" } });

  const slots = (await slotsOf(laundry, "pickup", "2027-01-11")).slice(0, 5);

  expect(slots).toEqual([
    { time: "08:00-09:00", warning: "closed" },
    { time: "09:00-10:00", warning: "too_soon" },
    { time: "10:00-11:00", warning: null },
    { time: "11:00-12:00", warning: "full" },
    { time: "12:00-13:00", warning: null },
  ]);
  for (const { time, warning } of slots) {
    const request = booking({ pickupDetails: { date: "Today", time } });
    expect((await laundry.owner.post("/api/orders", request)).success).toBe(warning === null);
    expect((await laundry.owner.post("/api/orders", { ...request, override: true })).status).toBe(201);
  }
});

test("a delivery has no lead time and may take the whole day, and a past day has no slots", async () => {
  const laundry = await createLaundry({ at: "2027-01-11 12:30" });

  expect((await slotsOf(laundry, "delivery", "2027-01-11")).slice(0, 2)).toEqual([
    { time: "09:00-19:00", warning: null },
    { time: "12:00-13:00", warning: null },
  ]);
  expect(await slotsOf(laundry, "delivery", "2027-01-10")).toEqual([]);
  expect((await laundry.owner.get("/api/office-slots?leg=pickup&date=2027-02-30")).status).toBe(400);
});
