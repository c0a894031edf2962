import { readFile } from "node:fs/promises";
import { bookOccurrences } from "../apps/api/src/orders/series/book-occurrences.ts";
import { loseAnswer } from "./support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("a customer reschedules, accepts a quote, chats, rates and complains while the dashboard follows", async ({
  office,
  openAs,
  laundry,
}) => {
  test.slow();
  const order = await laundry.book();
  const customer = await openAs(null, { viewport: phone });
  const sheet = customer.getByRole("dialog");
  await customer.goto(order.order_link);
  await office.goto(`/partner/orders/${order.id}`);
  await expect(customer.getByText("We have your booking")).toBeVisible();

  await test.step("reschedule", async () => {
    await press(customer, "Change the pickup time");
    await sheet.getByRole("radio", { name: "Thu 14 Jan" }).check();
    await sheet.getByRole("radio", { name: "15:00–16:00" }).check();
    await expectAccessible(customer);
    await press(sheet, "Continue");
    await sheet.getByRole("radio", { name: "Sat 16 Jan" }).check();
    await sheet.getByRole("radio", { name: "12:00–13:00" }).check();
    await press(sheet, "Save changes");

    await expect(customer.getByRole("region", { name: "Delivery" })).toContainText("Sat 16 Jan 12:00–13:00");
    await expect(office.getByText("Pickup moved to Thu 14 Jan 15:00–16:00")).toBeVisible();
  });

  await test.step("quote", async () => {
    await laundry.act(order, "request_quote");
    await laundry.act(order, { action: "send_quote", amountFils: 12_000, note: "Two silk dresses, by hand" });
    await expect(customer.getByText("Two silk dresses, by hand")).toBeVisible();
    await expectAccessible(customer);
    await press(customer, "Accept quote");
    await press(sheet, "Accept quote");

    await expect(customer.getByText("Your pickup is confirmed")).toBeVisible();
    await expect(office.getByText("Quote accepted").first()).toBeVisible();
  });

  await test.step("chat", async () => {
    await press(customer, "Chat with us");
    await sheet.getByRole("textbox").fill("Is the blue one colourfast?");
    await press(sheet, "Send");
    await expect(office.getByRole("banner").getByRole("link", { name: "Chat" })).toContainText("1");
    await office.getByRole("link", { name: "Open chat" }).click();
    await expect(office.getByRole("log")).toContainText("Is the blue one colourfast?");
    await office.getByRole("textbox", { name: "Message" }).fill("We test a hem first");
    await press(office, "Send");

    await expect(sheet.getByRole("log")).toContainText("We test a hem first");
    await expectAccessible(customer);
    await press(sheet, "Close");
  });

  await test.step("confirm and rate", async () => {
    await office.getByRole("link", { name: "Ratings" }).click();
    await laundry.advance(order, "pickup_started");
    await laundry.act(order, { action: "complete_pickup", bagCount: 3 });
    await laundry.advance(order, "pending_confirmation");
    await expect(customer.getByRole("region", { name: "Pickup" })).toContainText("Bags: 3");
    await press(customer, "Yes, all here");
    await press(sheet, "Yes, all here");
    await customer.getByRole("radio", { name: "4 out of 5 stars" }).check();
    await customer.getByLabel("Comment").fill("Beautifully pressed");
    await expectAccessible(customer);
    await press(customer, "Send rating");

    await expect(customer.getByText("Thanks for rating")).toBeVisible();
    await expect(office.getByRole("row", { name: "Beautifully pressed" })).toBeVisible();
  });

  await test.step("complain", async () => {
    await office.getByRole("link", { name: "Tickets & Tasks" }).click();
    await press(customer, "Report a problem");
    await sheet.getByRole("radio", { name: "Item missing" }).check();
    await sheet.getByLabel("What happened").fill("The belt");
    await press(sheet, "Send report");
    await expect(customer.getByText("We are on it")).toBeVisible();

    await office.getByRole("row", { name: "Item missing" }).getByRole("checkbox").check();
    await press(office, "Resolve");
    await press(office.getByRole("dialog"), "Resolve");
    await expect(customer.getByText("Resolved")).toBeVisible();
  });
});

test("a regular skips a week, stops the series and its messages, cancels, and books the same again", async ({
  page,
  laundry,
}) => {
  const order = await laundry.book(
    { frequency: "weekly", pickupDetails: { date: "Today", time: "15:00" } },
    laundry.owner,
  );
  await bookOccurrences.run(laundry.installation);
  const sheet = page.getByRole("dialog");
  await page.setViewportSize(phone);
  await page.goto(order.order_link);

  await press(page, "Skip Mon 25 Jan 15:00–16:00");
  await press(sheet, "Skip");
  await expect(page.getByRole("button", { name: "Restore Mon 25 Jan" })).toBeVisible();
  await press(page, "Stop repeating");
  await press(sheet, "Stop repeating");
  await expect(page.getByText("No longer repeats")).toBeVisible();

  await page.getByRole("switch").click();
  await expect(page.getByText("Off for all your orders")).toBeVisible();

  await press(page, "Cancel order");
  await press(sheet, "Cancel order");
  await expect(page.getByText("This order was cancelled")).toBeVisible();
  await expectAccessible(page);
  expect((await laundry.orders()).map(({ stage }) => stage)).toEqual(["cancelled", "cancelled"]);

  await page.getByRole("link", { name: "Book the same again" }).click();
  await page.getByRole("radio", { name: "Tomorrow" }).check();
  await page.getByRole("radio", { name: /^12:00/ }).check();
  await press(page, "Continue");
  await page.getByRole("radio", { name: "+2 days" }).check();
  await page.getByRole("radio", { name: /^9:00 AM/ }).check();
  await press(page, "Continue");
  await press(page, "Next");
  await expect(page.getByRole("main")).toContainText(/Clean & Iron/);
  await expect(page.getByRole("main")).toContainText("Flat 1204, Marina Gate 1");
  await expect(page.getByRole("button", { name: "Confirm Booking" })).toBeVisible();
});

test("an owner exports a customer's data and erases it, which ends their link", async ({
  office,
  laundry,
}) => {
  const order = await laundry.advance(await laundry.book({ frequency: "weekly" }), "delivered");
  await office.goto("/partner/settings/privacy");
  await office.getByLabel("Customer’s phone number").fill("050 123 4567");
  await press(office, "Find customer");

  const download = office.waitForEvent("download");
  await office.getByRole("link", { name: "Download" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("sam@example.com");
  await expectAccessible(office);
  await press(office, "Erase");
  await expect(office.getByRole("dialog")).toContainText("69.00");
  await expect(office.getByRole("dialog")).toContainText(/Stays.*a tax invoice keeps/);
  await press(office.getByRole("dialog"), "Erase");
  await expect(office.getByText("personal data is erased")).toBeVisible();

  await office.goto(`/partner/orders/${order.id}`);
  await expect(office.getByText("Erased customer")).toBeVisible();
  await office.goto(order.order_link);
  await expect(office.getByText("Oops! Page not found")).toBeVisible();
});

test("a question whose answer was lost is asked afresh when it returns", async ({ page, laundry }) => {
  const sheet = page.getByRole("dialog");
  const order = await laundry.book({ askAboveFils: 8000 });
  const bill = (priceFils) =>
    laundry.act(order, { action: "itemise", items: [{ name: "Curtain", priceFils, quantity: 1 }] });
  async function cancel() {
    await press(page, "Cancel order");
    await press(sheet, "Cancel order");
    await expect(sheet).toBeHidden();
    expect((await laundry.read(order)).stage).toBe("cancelled");
  }
  await page.goto(order.order_link);

  await loseAnswer(page, "**/actions?*");
  await cancel();
  await laundry.act(order, { action: "take_back", note: "They rang" });
  await expect(page.getByText("We have your booking")).toBeVisible();
  await cancel();

  await laundry.act(order, { action: "take_back", note: "They rang again" });
  await laundry.advance(order, "picked_up");
  await bill(12_000);
  await loseAnswer(page, "**/actions?*");
  await page.getByRole("button", { name: /^Approve AED\s120/ }).click();
  await press(sheet, "Approve");
  await expect(sheet).toBeHidden();
  await bill(20_000);
  await expect(page.getByRole("button", { name: /^Approve AED\s200/ })).toBeVisible();
  await expect(sheet).toBeHidden();
});
