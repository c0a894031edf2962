import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

const valuesOf = (calendar, name) =>
  [...calendar.matchAll(new RegExp(`^${name}:(.*)\r$`, "gm"))].map(([, value]) => value);

test("a rescheduled order keeps its two calendar events, with a higher sequence", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book({ pickupDetails: { date: "2027-01-12", time: "09:00" } });
  const token = order.order_link.split("/").at(-1);
  const calendar = async () => (await laundry.customer.get(`/api/order-links/${token}/calendar.ics`)).text;

  const before = await calendar();
  const pickupDetails = { date: "2027-01-12", time: "11:00" };
  await laundry.act(order, { action: "reschedule", pickupDetails, note: "At the dentist" });
  const after = await calendar();

  expect(before).toMatch(/\r\nEND:VCALENDAR\r\n$/);
  expect(valuesOf(before, "DTSTART")).toEqual(["20270112T050000Z", "20270114T050000Z"]);
  expect(valuesOf(after, "DTSTART")).toEqual(["20270112T070000Z", "20270114T050000Z"]);
  expect(valuesOf(after, "UID")).toEqual(valuesOf(before, "UID"));
  expect(Number(valuesOf(after, "SEQUENCE")[0])).toBeGreaterThan(Number(valuesOf(before, "SEQUENCE")[0]));
});
