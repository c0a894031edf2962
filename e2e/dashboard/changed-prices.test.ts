import { dataOf } from "../../apps/api/src/testing/client.ts";
import { outOfTouch } from "../support/mishaps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";
import { countIn } from "../support/tiles.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const change = (laundry, changes, path = "") => dataOf(laundry.owner.patch(`/api/settings${path}`, changes));

test("Itemise saves no total that it has not shown, and keeps the count", async ({ office, laundry }) => {
  const order = await laundry.advance(
    await laundry.book({ deliveryDetails: { date: "+1 day" } }),
    "picked_up",
  );
  const dialog = office.getByRole("dialog");
  // With no live updates, only the refusal can tell the dialog.
  await outOfTouch(office);
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Itemise");
  await countIn(dialog, "10 shirts");
  await expect(dialog.getByRole("status")).toContainText("Total AED 150.00");

  await change(laundry, {
    priceList: [{ id: "shirt", serviceId: "clean-iron", name: "Shirt", priceFils: 2000 }],
  });
  await press(dialog, "Save bill");
  await expect(dialog.getByRole("alert")).toContainText("this comes to AED 300.00, not AED 150.00");
  await expect(dialog.getByRole("status")).toContainText("Total AED 300.00");
  expect(await laundry.read(order)).toMatchObject({ total_amount: 69, total_is_estimate: true });

  await laundry.act(order, { action: "reschedule", express: false, note: "Goodwill" });
  await press(dialog, "Save bill");
  await expect(dialog.getByRole("status")).toContainText("Total AED 200.00");
  await press(dialog, "Save bill");

  await expect(office.getByText(`${order.ref_no} is billed at AED 200.00`)).toBeVisible();
});

test("Edit services shows the new total, and adds nothing that is hidden or has a new price unasked", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book({ selectedServices: [{ id: "wash-fold" }] });
  const dialog = office.getByRole("dialog");
  await outOfTouch(office);
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Edit services");
  await dialog.getByLabel("Sneakers Cleaning").check();
  await dialog.getByLabel("Ironing only").check();
  await expect(dialog.getByRole("status")).toContainText("Estimated totalAED 161.00");

  await change(laundry, { hidden: true }, "/services/sneakers-cleaning");
  await press(dialog, "Save");
  await expect(dialog.getByRole("alert")).toContainText("No longer offered: Sneakers Cleaning.");
  await expect(dialog.getByRole("status")).toContainText("Estimated totalAED 72.00");
  await expectAccessible(office);

  const terms = { priceFils: 900, turnaroundDays: 1 };
  await change(laundry, { terms: { "seven-step": terms, "five-step": terms } }, "/services/ironing-only");
  await press(dialog, "Save");
  await expect(dialog.getByRole("alert")).toContainText("this comes to AED 74.00, not AED 72.00");
  await expect(dialog.getByRole("status")).toContainText("Estimated totalAED 74.00");
  expect((await laundry.read(order)).total_amount).toBe(65);
  await press(dialog, "Save");

  await expect(dialog).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ total_amount: 74, flags: ["unverified"] });
});
