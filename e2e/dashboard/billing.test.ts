import { expect, expectAccessible, test } from "../support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("the office bills an item of its own, approves for the customer, and later gives credit", async ({
  office,
  laundry,
}) => {
  const selectedServices = [{ id: "wash-fold" }, { id: "ironing-only" }];
  const order = await laundry.advance(
    await laundry.book({ selectedServices, askAboveFils: 10_000 }),
    "picked_up",
  );
  const dialog = office.getByRole("dialog");

  await office.goto("/partner/bookings/planned?show=picked_up");
  await press(office, `More actions for ${order.ref_no}`);
  await office.getByRole("menuitem", { name: "Itemise" }).click();
  await dialog.getByLabel("Wash & Fold, kilograms").fill("5");
  await expect(dialog.getByRole("status")).toContainText("Booked, but not counted or billed: Ironing only");
  await dialog.getByLabel("Ironing only, count").fill("1");
  await expect(dialog.getByRole("status")).toHaveText("Total AED 72.00");

  await press(dialog, "Other item");
  await press(dialog, "Remove Other item");
  await press(dialog, "Other item");
  await dialog.getByLabel("What is it?").fill("Curtain");
  await dialog.getByLabel("Price (AED)").fill("40");
  await expectAccessible(office);
  await press(dialog, "Save bill");
  await expect(office.getByText(`${order.ref_no} is billed at AED 112.00`)).toBeVisible();

  await office.goto(`/partner/orders/${order.id}`);
  await press(office.getByRole("listitem").filter({ hasText: "Bill needs approval" }), "Approve for them");
  await press(office.getByRole("dialog", { name: "Has the customer agreed to AED 112.00?" }), "Approve");
  await expect(office.getByText("This bill is approved.")).toBeVisible();

  await laundry.advance(order, "out_for_delivery");
  await press(office, "Mark Delivered");
  await expect(office.getByText("AED 112.00 is not paid yet")).toBeVisible();
  await press(office, "Give credit");
  await dialog.getByLabel("Amount").fill("12");
  await dialog.getByLabel("Reason").fill("An hour late");
  await press(dialog, "Give credit");
  await expect(office.getByRole("link", { name: "Credit Note" })).toBeVisible();
  expect((await laundry.read(order)).balance_due).toBe(100);
});
