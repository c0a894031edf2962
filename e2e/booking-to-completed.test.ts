import { driverOn } from "./support/driver.ts";
import { cellOf, typeOver } from "./support/price-grid.ts";
import { saveSettings } from "./support/settings.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";
import { countIn } from "./support/tiles.ts";

test("one order goes from booking through itemising, invoice and payment to completed", async ({
  laundry,
  office,
  openAs,
}) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const mobile = await openAs(ali, { viewport: phone });
  const driver = driverOn(mobile);
  const { press } = driver;
  const dialog = office.getByRole("dialog");
  const payments = office.getByRole("region", { name: "Payments and Credits" });

  await test.step("the owner enters the TRN and a price", async () => {
    await office.goto("/partner/settings/billing");
    await office.getByLabel("Tax registration number").fill("100 1234 5670 0003");
    await office.getByLabel("Legal name in Arabic").fill("مصبغة المارينا");
    await office.getByLabel("Address").fill("Shop 4, Marina Walk, Dubai");
    await press(office, "Save changes");
    await expect
      .poll(async () => (await laundry.owner.get("/api/settings")).data.trn)
      .toBe("100123456700003");
    await expectAccessible(office);

    await office.goto("/partner/settings/prices");
    await typeOver(cellOf(office, "Kandura", "Clean & Iron"), "15");
    await saveSettings(office);
  });

  const customer = await openAs(null, { viewport: phone });
  await customer.goto(laundry.url("/v2/iframe"));
  const reference = await sevenSteps(customer).book();
  const [order] = await laundry.orders();
  await laundry.advance(order, "picked_up", ali);

  await test.step("the office weighs and counts", async () => {
    await office.goto(`/partner/orders/${order.id}`);
    await press(office, "Itemise");
    const weight = dialog.getByLabel("Wash & Fold, kilograms");
    await weight.fill("-3");
    await press(dialog, "Save bill");
    await expect(weight).toHaveAccessibleDescription(/Please leave out the minus sign/);
    await weight.fill("10.5");

    await countIn(dialog, "2 kanduras");
    await dialog.getByLabel("Kandura (Clean & Iron), count").press("ArrowUp");
    await expect(weight).toBeFocused();
    await dialog.getByLabel("Kandura (Clean & Iron), stains or damage").fill("Ink on one cuff");
    await dialog.getByLabel("Discount (AED)").fill("10");
    await dialog.getByLabel("Reason for the discount").fill("First order");
    await expect(dialog.getByRole("status")).toContainText("Total AED 133.74");
    await expectAccessible(office);
    await office.keyboard.press("Enter");
    await expect(payments).toContainText("Balance DueAED 133.74", { ignoreCase: true });
  });

  await test.step("Ali takes part of it in cash, with no signal", async () => {
    await laundry.advance(order, "out_for_delivery", ali);
    await mobile.goto("/partner/stops");
    const stop = driver.card("Delivery", reference);
    await expect(stop).toContainText("AED 133.74 to collect");
    await driver.loseSignal();
    await press(stop, "Arrived");
    await press(stop, "Delivered");
    await press(driver.dialog, "Delivered 1 bag");
    await expect(driver.dialog.getByText("Please say whether the customer paid")).toBeVisible();
    await driver.dialog.getByRole("radio", { name: "Cash" }).check();
    await driver.dialog.getByLabel("Amount taken").fill("1000");
    await expect(driver.dialog.getByText("That is AED 866.26 more than is due")).toBeVisible();
    await driver.dialog.getByLabel("Amount taken").fill("100");
    await expect(driver.dialog.getByText("AED 33.74 will still be owed")).toBeVisible();
    await expectAccessible(mobile);
    await press(driver.dialog, "Delivered 1 bag");
    await expect(stop).toContainText("Delivered 1 bag");
    await driver.regainSignal();
    await expect(payments).toContainText("AED 33.74");
  });

  await test.step("the invoice is in both languages, and fits either paper", async () => {
    const link = payments.getByRole("link", { name: "Tax Invoice INV-000001" });
    await customer.setViewportSize({ width: 900, height: 900 });
    await customer.goto(await link.getAttribute("href"));
    await expect(customer.getByRole("heading")).toHaveText("Tax Invoice فاتورة ضريبية");
    await expect(customer.getByRole("row", { name: "VAT at 5%" })).toContainText("6.37");
    await expectAccessible(customer);

    await customer.getByRole("link", { name: "80 mm" }).click();
    await customer.waitForURL(/paper=roll/);
    await customer.evaluate(() =>
      Object.assign(window, { print: () => Object.assign(document, { title: "Printed" }) }),
    );
    await press(customer, "Print");
    await expect(customer).toHaveTitle("Printed");
    await customer.emulateMedia({ media: "print" });
    await customer.setViewportSize({ width: Math.ceil((72 / 25.4) * 96), height: 900 });
    await expectAccessible(customer);
  });

  await test.step("the rest is paid at the counter, which completes the order", async () => {
    await laundry.act(order, "confirm_delivery");
    await press(payments, "Record payment");
    await dialog.getByLabel("Method").selectOption("Card terminal");
    await press(dialog, "Record payment");
    await expect(payments).toContainText("AED 0.00");
    expect((await laundry.read(order)).status).toBe("completed");
  });

  await test.step("a refund gets a credit note, and the reports agree", async () => {
    await press(payments, "Refund");
    await dialog.getByLabel("Amount").fill("21");
    await dialog.getByLabel("Method").selectOption("Card terminal");
    await dialog.getByLabel("Reason").fill("The ink stayed");
    await press(dialog, "Refund");
    await expect(payments.getByRole("link", { name: "Credit Note CN-000001" })).toBeVisible();
    await expectAccessible(office);

    await office.goto("/partner/reports");
    await office.getByText("AED 100.00 in cash").click();
    await expect(office.getByText("AED 12.74 by card terminal")).toBeVisible();
    await expectAccessible(office);
    await office.getByRole("tab", { name: "Sales and VAT" }).click();
    await expect(office.getByRole("tabpanel")).toContainText("VATAED 5.37");
    const download = office.waitForEvent("download");
    await office.getByRole("link", { name: "Download CSV" }).click();
    expect((await download).suggestedFilename()).toBe("sales-2027-01-01-2027-01-11.csv");
  });
});
