import { givePickups } from "../support/round.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({ laundryOptions: { at: "2027-01-11 06:00" } });

async function thirdStopIsLate(laundry) {
  const orders = await givePickups(laundry, await laundry.hire("technician"), [10, 20, 30]);
  laundry.clock.set("2027-01-11 10:30");
  return orders;
}

const rowOf = (page, order) => page.getByRole("row").filter({ hasText: order.ref_no });

test("a stop that will miss its slot is flagged until the day is mended", async ({ office, laundry }) => {
  const [first, , third] = await thirdStopIsLate(laundry);
  const banner = office.getByRole("alert").filter({ hasText: "1 stop will miss its slot" });

  await office.goto("/partner/bookings/planned");
  await expect(rowOf(office, third)).toContainText("Will miss its slot");
  await office.goto("/partner/bookings/today");
  await expect(rowOf(office, third)).toContainText("Will miss its slotExpected 12:05");
  await expect(rowOf(office, first)).not.toContainText("Will miss");
  await expect(banner.getByRole("link")).toHaveAttribute("href", "/partner/bookings/routes");
  await expectAccessible(office);

  await laundry.act(first, { action: "cancel", note: "Away" });
  await expect(banner).toBeHidden();
  await expect(rowOf(office, third)).not.toContainText("Will miss");
});

test("a forecast that never comes holds up no board", async ({ office, laundry }) => {
  const orders = await thirdStopIsLate(laundry);
  await office.route("**/api/stops-at-risk", () => {});
  await office.goto("/partner/bookings/today");

  for (const order of orders) {
    await expect(rowOf(office, order)).toContainText("Assigned");
    await laundry.advance(order, "pickup_started");
    await expect(rowOf(office, order)).toContainText("In Progress");
  }
});

test("a delivery that will miss its slot is flagged, and the mark fits at 1024px", async ({
  office,
  laundry,
}) => {
  const ali = await laundry.hire("technician");
  const orders = await givePickups(laundry, ali, [10, 20, 30]);
  const deliveryDetails = { date: "2027-01-14", time: "10:00-12:00" };
  for (const order of orders) {
    await laundry.advance(order, "ready");
    await laundry.act(order, { action: "reschedule", deliveryDetails, override: true, note: "Agreed" });
    await laundry.act(order, { action: "assign", leg: "delivery", technicianId: ali.id });
  }
  laundry.clock.set("2027-01-14 10:30");
  await office.setViewportSize({ width: 1024, height: 768 });

  for (const board of ["delivery", "today"]) {
    await office.goto(`/partner/bookings/${board}`);
    await expect(rowOf(office, orders[2]).getByText("Will miss its slot")).toBeInViewport({ ratio: 1 });
    await expect(rowOf(office, orders[2]).getByRole("button").last()).toBeInViewport({ ratio: 1 });
    await expect(rowOf(office, orders[0])).not.toContainText("Will miss");
  }
});
