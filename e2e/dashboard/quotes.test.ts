import { dataOf } from "../../apps/api/src/testing/client.ts";
import { driverOn } from "../support/driver.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";
import { countIn } from "../support/tiles.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const washOnly = { selectedServices: [{ id: "wash-fold" }] };

test("a quote is seen whole, accepted once, added to, and paid ahead", async ({
  office,
  openAs,
  laundry,
}) => {
  test.slow();
  const order = await laundry.book({
    ...washOnly,
    askAboveFils: 10_000,
    deliveryDetails: { date: "+1 day" },
  });
  await laundry.act(order, "request_quote");
  const dialog = office.getByRole("dialog");
  const customer = await openAs(null, { viewport: phone });
  const page = customer.getByRole("main");
  await customer.goto(order.order_link);
  await office.goto(`/partner/orders/${order.id}`);

  await test.step("the office and the customer both see express in the quote", async () => {
    await press(office, "Send Quote");
    await dialog.getByLabel("Amount").fill("AED 250,00");
    await expect(dialog.getByRole("status")).toContainText("ExpressAED 125.00Total if acceptedAED 375.00");
    await expectAccessible(office);
    await press(dialog, "Send Quote");
    await expect(page).toContainText("Your quoteAED 375.00");
    await press(customer, "Accept quote");
    await press(customer.getByRole("dialog"), "Accept quote");
    await expect(page).toContainText("TotalAED 375.00");
    await expect(page).not.toContainText(/estimate|approve/i);
    await expect(office.getByText("This bill is approved.")).toBeVisible();
  });

  await test.step("the driver is not told to collect it at the pickup", async () => {
    const ali = await laundry.hire("technician");
    await laundry.advance(order, "pickup_dispatched", ali);
    const mobile = await openAs(ali, { viewport: phone });
    await mobile.goto("/partner/stops");
    await mobile.getByText("Tomorrow").first().click();
    await expect(driverOn(mobile).card("Pickup", order.ref_no)).toContainText("AED 375.00, due on delivery");
  });

  await test.step("a service is added, and the office is asked", async () => {
    await press(office, "Edit services");
    await dialog.getByLabel("Ironing only").check();
    await press(dialog, "Save");
    await expect(dialog.getByText("Please say whether the quote covers it")).toBeVisible();
    await expectAccessible(office);
    await dialog.getByRole("radio", { name: "Charge on top" }).check();
    await press(dialog, "Save");
    await expect(page).toContainText("Quoted priceAED 250.00Ironing onlyAED 7.00");
    await press(customer, "Approve AED 385.50");
    await press(customer.getByRole("dialog"), "Approve");
    await expect(office.getByText("This bill is approved.")).toBeVisible();
  });

  await test.step("the office takes part of it ahead", async () => {
    await press(office, "Record payment");
    for (const [typed, why] of [
      ["0", "Please enter an amount above 0"],
      ["-5", "Please leave out the minus sign"],
      ["1.250", "That could mean 1.25 or 1250"],
      ["1,250", "That is more than the AED 385.50 that is due"],
    ]) {
      await dialog.getByLabel("Amount").fill(typed);
      await press(dialog, "Record payment");
      await expect(dialog.getByText(why)).toBeVisible();
    }
    await dialog.getByLabel("Amount").fill("١٠٠٫٥٠");
    await press(dialog, "Record payment");
    await expect(office.getByRole("link", { name: /Receipt .* Paid ahead AED 100\.50/ })).toBeVisible();
    await expect(customer.getByRole("link", { name: /Receipt .* AED 100\.50 · Paid ahead/ })).toBeVisible();
    await expect(page).toContainText("Balance DueAED 285.00");

    await press(office, "Refund");
    await dialog.getByLabel("Amount").fill("100,51");
    await dialog.getByLabel("Reason").fill("Changed their mind");
    await press(dialog, "Refund");
    await expect(dialog.getByText("That is more than the AED 100.50 that was paid")).toBeVisible();
    expect((await laundry.read(order)).amount_paid).toBe(100.5);
    await expect(dialog).toContainText("The bill stays as it is");
    await expect(dialog.getByRole("checkbox")).toHaveCount(0);
  });
});

test("garments that a program counted under a quote are flagged, and settled in Itemise", async ({
  office,
  laundry,
}) => {
  const order = await laundry.book(washOnly);
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000 });
  await laundry.act(order, { action: "set_status", status: "picked_up" });
  await laundry.act(
    order,
    { action: "itemise", items: [{ id: "item:duvet", quantity: 2 }] },
    laundry.integrator,
  );
  const dialog = office.getByRole("dialog");
  const flag = office.getByRole("listitem").filter({ hasText: "Added after the quote" });

  await office.goto(`/partner/orders/${order.id}`);
  await press(flag, "Decide");
  await expect(dialog.getByRole("status")).toContainText("Total AED 250.00");
  await press(dialog, "Save bill");
  await expect(dialog.getByText("Please say whether the quote covers it")).toBeVisible();
  await dialog.getByRole("radio", { name: "Charge on top" }).check();
  await expect(dialog.getByRole("status")).toContainText("Total AED 320.00");
  await expectAccessible(office);
  await press(dialog, "Save bill");

  await expect(office.getByText(`${order.ref_no} is billed at AED 320.00`)).toBeVisible();
  await expect(office.getByText("Duvet (Duvets & Bulky Items) × 2")).toBeVisible();
  await expect(flag).toHaveCount(0);
});

test("shirts under three services read differently, and a discount goes below the minimum", async ({
  office,
  openAs,
  laundry,
}) => {
  const services = {
    "wash-fold": "Wash & Fold",
    "clean-iron": "Clean & Iron",
    "ironing-only": "Ironing only",
  };
  const ids = Object.keys(services);
  const priceList = ids.map((id) => ({ id, serviceId: id, name: "Shirt", priceFils: 1000 }));
  await dataOf(laundry.owner.patch("/api/settings", { priceList, minimumOrderFils: 5000 }));
  const order = await laundry.advance(
    await laundry.book({ selectedServices: ids.map((id) => ({ id })) }),
    "picked_up",
  );
  const dialog = office.getByRole("dialog");
  const weight = dialog.getByLabel("Wash & Fold, kilograms");

  await office.goto(`/partner/orders/${order.id}`);
  await press(office, "Itemise");
  await weight.fill("1,250");
  await press(dialog, "Save bill");
  await expect(weight).toHaveAccessibleDescription(/That could mean 1.25 or 1250/);
  await weight.fill("6,5");
  await expect(dialog.getByRole("status")).toContainText("Total AED 70.42");
  await weight.clear();
  for (const name of Object.values(services)) await countIn(dialog, `shirt ${name}`);
  await dialog.getByLabel("Discount (AED)").fill("10");
  await dialog.getByLabel("Reason for the discount").fill("Regular");
  await expect(dialog.getByRole("status")).toContainText(
    "Total AED 40.00Top-up to the minimum order AED 20.00",
  );
  await press(dialog, "Save bill");
  await expect(office.getByText(`${order.ref_no} is billed at AED 40.00`)).toBeVisible();

  const customer = await openAs(null, { viewport: phone });
  await customer.goto(order.order_link);
  for (const name of Object.values(services)) {
    await expect(office.getByText(`Shirt (${name}) × 1`)).toBeVisible();
    await expect(customer.getByText(`Shirt (${name}) × 1`)).toBeVisible();
  }
});
