import { assign } from "../../apps/api/src/testing/boards.ts";
import { outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const today = { pickupDetails: { date: "Today", time: "14:00-15:00" } };
const rowOf = (page, order) => page.getByRole("row").filter({ hasText: order.ref_no });
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("the office takes an order from booking to delivered", async ({ office, laundry }) => {
  await laundry.hire("technician", { firstName: "Ali" });
  const order = await laundry.book(today);
  const row = rowOf(office, order);
  const dialog = office.getByRole("dialog");

  await office.goto("/partner/bookings/new");
  await expect(office.getByRole("tab", { name: "New (1)" })).toBeVisible();
  await expectAccessible(office);
  await press(row, `More actions for ${order.ref_no}`);
  await office.getByRole("menuitem", { name: "Needs quote" }).click();
  await office.getByRole("tab", { name: "Quotes Required (1)" }).click();
  await press(row, "Send Quote");
  await dialog.getByLabel("Amount (AED)").fill("120.50");
  await press(dialog, "Send Quote");
  await office.getByRole("tab", { name: "Follow up - Quotes Sent (1)" }).click();
  await press(row, "Accept quote");
  await expect(row).toBeHidden();

  await office.goto("/partner/bookings/today");
  await press(row, "Assign");
  await expect(dialog.getByRole("radio", { name: "Ali" })).toBeChecked();
  await expectAccessible(office);
  await press(dialog, "Assign");
  await press(row, "Start");
  await press(row, "Complete");
  await expect(office.getByRole("button", { name: "Completed 1" })).toBeVisible();

  await office.goto("/partner/bookings/planned");
  await office.getByRole("tab", { name: "Laundry Picked-up (1)" }).click();
  await press(row, "Ready for Delivery");
  await press(dialog, "Ready for Delivery");
  await expect(dialog).toBeHidden();
  await expect(row).toBeHidden();

  await office.goto("/partner/bookings/delivery");
  await expect(row).toContainText("120.50");
  await press(row, "Assign");
  await press(dialog, "Assign");
  await press(row, "Dispatch");
  await press(row, "Mark Delivered");
  await press(row, "Confirm Delivery");
  await expect(office.getByRole("button", { name: "Delivered 1" })).toBeVisible();
  expect((await laundry.read(order)).stage).toBe("delivered");
});

test("bulk buttons take the ticked rows or else all, and report on each order", async ({
  office,
  laundry,
}) => {
  await laundry.hire("technician", { firstName: "Ali" });
  const orders = [await laundry.book(today), await laundry.book(today), await laundry.book(today)];

  await office.goto("/partner/bookings/new");
  await rowOf(office, orders[1]).getByRole("checkbox").check();
  await press(office, "Bulk Accept (1)");
  await press(office.getByRole("dialog", { name: "Accept 1 booking?" }), "Accept");
  await expect(office.getByText("1 accepted")).toBeVisible();
  await press(office, "Auto-assign");
  await press(office.getByRole("dialog", { name: "Accept and assign 2 bookings?" }), "Auto-assign");
  await expect(office.getByRole("dialog", { name: "2 assigned" })).toContainText(
    "Pickup: Ali · Delivery: Ali",
  );

  await office.goto("/partner/bookings/today");
  await press(office, "Dispatch All");
  await press(office.getByRole("dialog", { name: "Dispatch 3 stops?" }), "Dispatch");
  const report = office.getByRole("dialog", { name: "2 dispatched, 1 skipped: no technician" });
  await expect(report.getByRole("listitem").first()).toContainText(orders[1].ref_no);
  await expectAccessible(office);

  await office.goto("/partner/bookings/planned");
  await expect(office.getByRole("tab", { name: "Technician not assigned (1)" })).toBeVisible();
  await office.getByRole("tab", { name: "Pending in Progress (2)" }).click();
  await press(rowOf(office, orders[0]), "Update Status");
  await office.getByRole("menuitem", { name: "Mark picked up" }).click();
  await expect(office.getByRole("tab", { name: "Laundry Picked-up (1)" })).toBeVisible();

  await office.getByRole("link", { name: "Schedule View" }).click();
  await office.getByRole("row", { name: "14:00" }).getByRole("link", { name: "3" }).click();
  await expect(
    office.getByRole("table", { name: "Stops on Mon 11 Jan, 14:00" }).getByRole("row"),
  ).toHaveCount(4);
  await expectAccessible(office);
});

test("Dispatch on a row that a colleague has cancelled is refused, and the row goes", async ({
  laundry,
  openAs,
}) => {
  const order = await laundry.advance(await laundry.book(), "confirmed");
  await assign(laundry, order, "pickup", await laundry.hire("technician"));
  const office = await openAs(laundry.owner, { viewport: phone });
  await outOfTouch(office);
  await office.goto("/partner/bookings/planned");
  await expect(office.getByRole("link", { name: order.ref_no })).toBeVisible();
  await expectAccessible(office);

  await laundry.act(order, { action: "cancel", note: "Travelling" });
  await press(office, "Dispatch");

  await expect(office.getByText("Someone else has just changed this order")).toBeVisible();
  await expect(office.getByRole("link", { name: order.ref_no })).toBeHidden();
  expect((await laundry.read(order)).stage).toBe("cancelled");
});
