import { carpet, mixedPrices, shirts } from "../../apps/api/src/testing/prices.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ laundryOptions: { settings: { priceList: mixedPrices } } });

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const items = [{ ...shirts(3), note: "Ink on a cuff" }, carpet];

test("the office and the customer both see whose count it is, until the laundry has counted", async ({
  office,
  laundry,
  openAs,
}) => {
  const order = await laundry.advance(await laundry.book({ items }), "picked_up");
  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  await office.goto(`/partner/orders/${order.id}`);

  await expect(customer.getByText("From your own count.")).toBeVisible();
  await expect(customer.getByText("Carpet (Duvets & Bulky Items), 7.5 m²")).toBeVisible();
  await expect(office.getByText("Counted by the customer, and not yet checked.")).toBeVisible();
  await expectAccessible(office);

  await laundry.act(order, { action: "itemise", items: [items[0], { ...carpet, quantity: 8.25 }] });

  await expect(office.getByRole("listitem").filter({ hasText: /^Carpet/ })).toHaveText(/7\.5 m².*8\.25 m²/);
  await expect(office.getByText("Counted by the customer, and not yet checked.")).toBeHidden();
});

test("Edit services shows a count going with its service", async ({ office, laundry }) => {
  const order = await laundry.book({ items });
  const dialog = office.getByRole("dialog");
  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Edit services");
  await expect(dialog.getByRole("status")).toContainText("Estimated totalAED 185.00");

  await dialog.getByLabel("Duvets & Bulky Items").uncheck();
  await expect(dialog.getByRole("status")).toContainText("Estimated totalAED 95.00");
  await press(dialog, "Save");

  await expect(dialog).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ total_amount: 95, counted_by_customer: true });
});
