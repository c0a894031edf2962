import { expect, expectAccessible, test } from "../support/test.ts";

test("All Jobs lists a booking, and opens it", async ({ office, laundry }) => {
  const order = await laundry.book();

  await office.goto("/partner/bookings/all");
  await office.getByRole("link", { name: order.ref_no }).click();

  await expect(office.getByRole("dialog")).toContainText("Marina Gate 1");
  await expectAccessible(office);
});
