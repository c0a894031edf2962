import { saveSettings } from "./support/settings.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const option = (within, name) => within.getByRole("radio", { name });

/** Wash & Fold, AED 65, collected on Tuesday 12 January and delivered at 10:00 on `date`. */
const bookFor = (laundry, date) =>
  laundry.book({ selectedServices: [{ id: "wash-fold" }], deliveryDetails: { date, time: "10:00-11:00" } });

async function reschedule(office, order, fill) {
  await office.getByRole("button", { name: "Reschedule", exact: true }).first().click();
  const form = office.getByRole("dialog", { name: `Reschedule ${order.ref_no}` });
  await fill(form);
  await form.getByLabel("Reason").fill("By phone");
  await press(form, "Save");
  await expect(form).toBeHidden();
}

test("the office puts an express delivery off and back, and the history explains each total", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await bookFor(laundry, "2027-01-13"), "ready");
  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByText("AED 65.00 → AED 97.50 · Express added to the final bill")).toBeVisible();

  await reschedule(office, order, async (form) => {
    await form.getByLabel("Delivery day").fill("2027-01-14");
    await expect(option(form, "Keep express AED 97.50")).toBeChecked();
    await option(form, "The laundry").check();
    await expect(form).toContainText("If we deliver after that, express is waived and they pay AED 65.00");
    await expectAccessible(office);
  });
  await expect(office.getByText("The customer agreed to: Wed 13 Jan 10:00–11:00")).toBeVisible();
  await expect(office.getByText("The laundry asked")).toBeVisible();

  await reschedule(office, order, async (form) => {
    await form.getByLabel("Delivery day").fill("2027-01-13");
    await expect(option(form, "The laundry")).toBeChecked();
    await expect(form).not.toContainText("waived");
  });
  expect(await laundry.read(order)).toMatchObject({ total_amount: 97.5, agreed_delivery: null });

  await reschedule(office, order, (form) => option(form, "Drop express AED 65.00").check());
  await expect(office.getByText("AED 97.50 → AED 65.00 · Express dropped")).toBeVisible();

  await reschedule(office, order, (form) => option(form, "Add express AED 97.50").check());
  await expect(office.getByText("AED 65.00 → AED 97.50 · Express added · The customer asked")).toBeVisible();
});

test("the office is asked about express only for the next day, and brings a delivery forward free", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await bookFor(laundry, "2027-01-15"), "ready");
  await office.goto(`/partner/orders/${order.id}`);

  await reschedule(office, order, async (form) => {
    await form.getByLabel("Delivery day").fill("2027-01-14");
    await expect(form.getByRole("radio")).toHaveCount(0);
    await form.getByLabel("Delivery day").fill("2027-01-13");
    await expect(option(form, "No surcharge AED 65.00")).toBeChecked();
    await option(form, "Add express").check();
    await option(form, "The laundry").check();
    await expect(form).toContainText("The total stays AED 65.00");
  });

  expect(await laundry.read(order)).toMatchObject({ delivery_date: "2027-01-13", total_amount: 65 });
});

test("a customer takes express on at their order's rate, and is asked again when the price has moved", async ({
  office,
  openAs,
  laundry,
}) => {
  const setRate = async (percent) => {
    await office.getByLabel("Express surcharge (%)").fill(percent);
    await saveSettings(office);
  };
  await office.goto("/partner/settings/booking");
  await setRate("30");
  const order = await laundry.advance(await bookFor(laundry, "2027-01-15"), "picked_up");
  await setRate("0");

  const customer = await openAs(null, { viewport: phone });
  const sheet = customer.getByRole("dialog");
  await customer.route("**/live", (route) => route.abort());
  await customer.goto(order.order_link);
  await press(customer, "Change the delivery time");
  await option(sheet, "Wed 13 Jan +30% surcharge").check();
  await option(sheet, "12:00–13:00").check();
  await expect(
    sheet.getByText("+30% is added to the final bill (AED 65.00 becomes AED 84.50)"),
  ).toBeInViewport();
  await expectAccessible(customer);

  await laundry.act(order, { action: "itemise", items: [{ id: "item:shirt", quantity: 10 }] });
  await press(sheet, "Save changes");
  await expect(sheet).toContainText("With these times the order comes to AED 130.00");
  await expect(sheet).toContainText("(AED 100.00 becomes AED 130.00)");
  expect((await laundry.read(order)).express).toBe(false);
  await press(sheet, "Save changes");
  await expect(sheet).toBeHidden();

  await press(customer, "Change the delivery time");
  await option(sheet, "Sat 16 Jan").check();
  await option(sheet, "12:00–13:00").check();
  await expect(sheet).toContainText("This order stays express, at AED 130.00");
  await expect(sheet).not.toContainText("surcharge");
  await press(sheet, "Save changes");
  await expect(sheet).toBeHidden();
  expect(await laundry.read(order)).toMatchObject({ delivery_date: "2027-01-16", total_amount: 130 });
});

test("while a quote awaits its answer, a move is priced on the quote", async ({
  office,
  openAs,
  laundry,
}) => {
  const order = await bookFor(laundry, "2027-01-15");
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000 });
  const customer = await openAs(null, { viewport: phone });
  const sheet = customer.getByRole("dialog");

  await customer.goto(order.order_link);
  await press(customer, "Change the delivery time");
  await option(sheet, "Wed 13 Jan").check();
  await option(sheet, "12:00–13:00").check();
  await expect(sheet).toContainText("(AED 250.00 becomes AED 375.00)");
  await press(sheet, "Save changes");
  await expect(customer.getByRole("main")).toContainText("Your quoteAED 375.00");

  await office.goto(`/partner/orders/${order.id}`);
  await office.getByRole("button", { name: "Reschedule", exact: true }).first().click();
  await expect(office.getByRole("group", { name: "Total if accepted" })).toContainText(
    "Keep express AED 375.00Drop express AED 250.00",
  );
});

test("a customer whose express delivery was put off is told what they will pay", async ({
  page,
  laundry,
}) => {
  const order = await laundry.advance(await bookFor(laundry, "2027-01-13"), "ready");
  const deliveryDetails = { date: "2027-01-14", time: "10:00-11:00" };
  await laundry.act(order, { action: "reschedule", deliveryDetails, askedBy: "laundry", note: "No van" });
  const waived = "If it comes after Wed 13 Jan 11:00, express is waived and you pay AED 65.00";
  const sheet = page.getByRole("dialog");

  await page.goto(order.order_link);
  await expect(page.getByRole("main")).toContainText(waived);
  await press(page, "Change the delivery time");
  await option(sheet, "12:00–13:00").check();
  await expect(sheet).toContainText(waived);
  await option(sheet, "Sat 16 Jan").check();
  await option(sheet, "12:00–13:00").check();
  await expect(sheet).toContainText("This order stays express, at AED 97.50");
  await press(sheet, "Save changes");

  await expect(sheet).toBeHidden();
  await expect(page.getByRole("main")).not.toContainText("waived");
});

test.describe("with express switched off", () => {
  test.use({ laundryOptions: { settings: { expressPercent: 0 } } });

  test("a customer moves to the next day and hears of no surcharge", async ({ page, laundry }) => {
    const order = await bookFor(laundry, "2027-01-15");
    const sheet = page.getByRole("dialog");
    await page.goto(order.order_link);
    await press(page, "Change the delivery time");
    await option(sheet, "Wed 13 Jan").check();
    await option(sheet, "12:00–13:00").check();
    await expect(sheet).not.toContainText(/express|%/i);
    await press(sheet, "Save changes");

    await expect(page.getByRole("region", { name: "Delivery" })).toContainText("Wed 13 Jan 12:00–13:00");
    await expect(page.getByRole("main")).not.toContainText(/express/i);
  });
});
