import { dataOf } from "../apps/api/src/testing/client.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const post = (by, order, path, body) =>
  dataOf(by.post(`/api/orders/${order.id}/${path}`, { key: crypto.randomUUID(), ...body }));

test("the owner corrects a clerk's payment, moves it to the right order, and the reports follow", async ({
  office,
  openAs,
  laundry,
}) => {
  const reports = await openAs(laundry.owner);
  await reports.goto("/partner/reports?tab=sales");
  await expect(reports.getByRole("main")).toContainText("AED 0.00");
  const clerk = await laundry.hire("coordinator");
  const [wrong, right] = [await laundry.book(), await laundry.book()];
  for (const order of [wrong, right]) await laundry.advance(order, "delivered");
  await expect(reports.getByRole("main")).toContainText("AED 138.00");
  await post(clerk, wrong, "payments", { method: "cash", amountFils: 6900 });
  await reports.goto("/partner/reports");
  await expect(reports.getByRole("main")).toContainText("AED 69.00");

  const dialog = office.getByRole("dialog");
  const history = office.getByRole("region", { name: "History" });
  await office.goto(`/partner/orders/${wrong.id}`);
  await expect(history).toContainText("Completed, as nothing is owed");
  await expect(history).toContainText("Receipt RCT-000001 issued for AED 69.00");

  await press(office, "Correct Cash, AED 69.00");
  await dialog.getByLabel("Amount").fill("50");
  await dialog.getByLabel("Reason").fill("She took 50");
  await expectAccessible(office);
  await press(dialog, "Save correction");
  await expect(history).toContainText("Corrected: Cash AED 69.00 → Cash AED 50.00Owner");
  await expect(history).toContainText("Open again, as money is owed");
  await expect(reports.getByRole("group")).toHaveCount(1);
  await expect(reports.getByRole("group")).toContainText("AED 50.00");

  await press(office, "Correct Cash, AED 50.00");
  await dialog.getByLabel("Reason").fill("The flat next door");
  await dialog.getByLabel("Order").fill("H-99");
  await press(dialog, "Save correction");
  await expect(dialog).toContainText("There is no such order");
  await dialog.getByLabel("Order").fill(right.ref_no.slice(2));
  await expect(dialog).toContainText("which owes AED 69.00");
  await press(dialog, "Save correction");
  await expect(history).toContainText(`Corrected: Cash AED 50.00 belongs to ${right.ref_no}`);
  await expectAccessible(office);
  expect([await laundry.read(wrong), await laundry.read(right)]).toMatchObject([
    { balance_due: 69 },
    { balance_due: 19 },
  ]);
});

test("a paid order is given credit and refunded, and its customer reads each entry", async ({
  office,
  openAs,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  await post(laundry.owner, order, "payments", { method: "cash", amountFils: 6900 });
  const customer = await openAs(null, { viewport: phone });
  const bill = customer.locator("dl.amounts");
  const dialog = office.getByRole("dialog");
  await customer.goto(order.order_link);
  await office.goto(`/partner/orders/${order.id}`);

  await press(office, "Give credit");
  await expect(dialog).toContainText("the credit becomes a refund due");
  await dialog.getByLabel("Amount").fill("20");
  await dialog.getByLabel("Reason").fill("A stain stayed");
  await press(dialog, "Give credit");
  await expect(office.getByRole("listitem").filter({ hasText: "Refund due" })).toBeVisible();
  await expect(office.getByText("Credit Note CN-000001 issued for AED 20.00")).toBeVisible();
  await expect(bill).toContainText("We owe youAED 20.00");

  await post(laundry.owner, order, "refunds", { method: "cash", amountFils: 2000, note: "At the door" });
  await expect(bill).toContainText(
    /You paid \(Cash\).*69\.00Taken off your bill.*20\.00Refunded to you \(Cash\).*20\.00Balance DueAED\s0\.00/,
  );
});

test("a customer refuses a bill, the office sees why and lowers it, and its lines add up", async ({
  office,
  openAs,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book({ askAboveFils: 8000 }), "picked_up");
  const curtains = (...prices) =>
    laundry.act(order, {
      action: "itemise",
      items: prices.map((priceFils) => ({ name: "Curtain", priceFils, quantity: 1 })),
    });
  await curtains(5000, 7000);
  const customer = await openAs(null, { viewport: phone });
  const sheet = customer.getByRole("dialog");
  await customer.goto(order.order_link);
  await office.goto(`/partner/orders/${order.id}`);

  await press(customer, "Refuse");
  await sheet.getByLabel("Reason").fill("I sent one curtain");
  await customer.reload();
  await expectAccessible(customer);
  await press(sheet, "Refuse");
  await expect(customer.getByText("You refused this bill")).toBeVisible();
  await expect(office.getByRole("listitem").filter({ hasText: "Bill refused" })).toContainText(
    "I sent one curtain",
  );
  await expectAccessible(office);

  await curtains(9000);
  await expect(customer.getByText("Please approve your bill")).toBeVisible();
  await expect(customer.locator("dl.amounts")).toContainText(/^Curtain[^C]*AED\s90\.00TotalAED\s90\.00/);

  await press(office, "Refuse for them");
  await office.getByRole("dialog").getByLabel("Reason").fill("Still too much");
  await press(office.getByRole("dialog"), "Refuse");
  await expect(customer.getByText("You refused this bill")).toBeVisible();
  await laundry.act(order, { action: "cancel", note: "No agreement" });
  await expect(customer.locator("dl.amounts")).toContainText(
    "Cancelled, so not chargedAED 90.00Balance DueAED 0.00",
  );
  await expect(office.getByText("Items to return").first()).toBeVisible();
  await expect(office.getByText("The customer wants to be asked first")).not.toContainText("approved");
});

test("what a customer typed outlives a reload and a change of language, until it is sent", async ({
  page,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book(), "delivered");
  const sheet = page.getByRole("dialog");
  await page.goto(order.order_link);
  await page.getByRole("radio", { name: "4 out of 5 stars" }).check();
  await page.getByLabel("Comment").fill("Beautifully pressed");
  await press(page, "Chat with us");
  await sheet.getByRole("textbox").fill("Is the belt with you?");
  await press(sheet, "Close");
  await press(page, "Report a problem");
  await sheet.getByRole("radio", { name: "Item missing" }).check();
  await sheet.getByLabel("What happened").fill("The belt");

  await page.reload();
  await expect(sheet.getByLabel("What happened")).toHaveValue("The belt");
  await press(sheet, "Close");
  await page.getByRole("link", { name: "العربية" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  await expect(page.getByRole("textbox")).toHaveValue("Beautifully pressed");
  await page.getByRole("link", { name: "English" }).click();

  await press(page, "Chat with us");
  await press(sheet, "Send");
  await expect(sheet.getByRole("log")).toContainText("Is the belt with you?");
  await expect(sheet.getByRole("textbox")).toHaveValue("");
  await press(sheet, "Close");
  await press(page, "Report a problem");
  await press(sheet, "Send report");
  await expect(sheet).toBeHidden();
  await page.reload();
  await press(page, "Report a problem");
  await expect(sheet.getByLabel("What happened")).toHaveValue("");
  await expect(page.getByText("The belt", { exact: true })).toBeVisible();
});
