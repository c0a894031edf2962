import { dataOf } from "../../apps/api/src/testing/client.ts";
import { mixedPrices } from "../../apps/api/src/testing/prices.ts";
import { longPriceList } from "../../packages/domain/src/testing/long-price-list.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({ laundryOptions: { settings: { priceList: mixedPrices } }, viewport: phone });

const setList = (laundry, priceList) => dataOf(laundry.owner.patch("/api/settings", { priceList }));
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const totalOf = (list) => list.getByRole("status").filter({ hasText: "Estimated total" });
const booked = async (laundry) =>
  (await dataOf(laundry.owner.get("/api/orders"))).map(({ lines, total_amount }) => [
    ...lines.filter(({ kind }) => kind === "item").map(({ id, quantity }) => `${quantity} ${id}`),
    total_amount,
  ]);

async function openList(page, button = "See prices and count items") {
  await press(page, button);
  return page.getByRole("dialog", { name: "Price list" });
}

/** Three shirts at 10 and two pairs of socks at 3. */
async function summaryWithCount(page, laundry) {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ service: "Clean & Iron" });
  const list = await openList(page);
  await list.getByLabel("Shirt (Clean & Iron), count").fill("3");
  await list.getByRole("button", { name: "One more: Socks" }).dblclick();
  await expect(totalOf(list)).toHaveText("Estimated total AED 36.00");
  await press(list, "Done");
  return flow;
}

test("a count is the estimate, outlives a reload, and is booked", async ({ page, laundry }) => {
  const flow = await summaryWithCount(page, laundry);
  await expect(page.getByText("Shirt (Clean & Iron) × 3")).toBeVisible();

  await page.reload();
  await press(page, "Next");
  const list = await openList(page, "Change your count");
  await press(list, "One fewer: Shirt (Clean & Iron)");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await flow.confirmAndVerify();

  await expect(page.getByText("From your own count.")).toBeVisible();
  expect(await booked(laundry)).toEqual([["2 item:shirt", "2 item:socks", 26]]);
});

test("a measured carpet brings its service to the five steps, and goes with it", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Marina Gate 1");
  await flow.next();
  await flow.fillSchedule({ deliveryDay: "15 Jan" });
  await flow.next();
  const list = await openList(page);
  await list.getByRole("searchbox").fill("carp");
  await list.getByLabel("square metres").fill("seven");
  await expect(list.getByRole("alert")).toContainText("Carpet (Duvets & Bulky Items): Please enter");
  await expect(list.getByRole("button", { name: "Done" })).toBeDisabled();
  await list.getByLabel("square metres").fill("7,5");
  await expect(list.getByText("Also added to your booking: Duvets & Bulky Items")).toBeVisible();
  await press(list, "Done");
  await expect(flow.summary).toContainText("AED 165.00");

  await flow.add("Duvets & Bulky Items");
  await expect(flow.summary).toContainText("AED 75.00");
  await flow.add("Duvets & Bulky Items");
  await flow.next();
  await flow.fillContact();
  await flow.next();
  await expect(page.getByText("Service feeAED 155.00")).toBeVisible();
  await press(page, "Complete");
  await flow.verify();

  await expect(page.getByText("From your own count.")).toBeVisible();
  expect(await booked(laundry)).toEqual([["7.5 item:carpet", 165]]);
});

test("a new price, and a garment withdrawn while the code is awaited, are told before anything is booked", async ({
  page,
  laundry,
}) => {
  const flow = await summaryWithCount(page, laundry);
  const raised = mixedPrices.map((entry) => (entry.id === "shirt" ? { ...entry, priceFils: 1200 } : entry));

  await setList(laundry, raised);
  await press(page, "Confirm Booking");
  await expect(page.getByRole("alert")).toContainText("now AED 42.00 (was AED 36.00)");
  await expect(page.getByRole("alert")).toContainText("Shirt (Clean & Iron) is now AED 12 each");

  await press(page, "Confirm Booking");
  await flow.field("Verification code").fill(await flow.testCode());
  await setList(
    laundry,
    raised.filter(({ id }) => id !== "socks"),
  );
  await press(page, "Verify Number");
  await expect(page.getByRole("alert")).toContainText("Socks (Clean & Iron) has left your count");
  expect(await booked(laundry)).toEqual([]);

  await press(page, "Confirm Booking");
  await flow.expectStep("Appointment Confirmed");
  expect(await booked(laundry)).toEqual([["3 item:shirt", 36]]);
});

test("a count changed after a lost answer books nothing twice, and is said to be unsaved", async ({
  page,
  laundry,
}) => {
  const flow = await summaryWithCount(page, laundry);
  await loseAnswer(page, "**/api/orders?*");
  await page.route("**/api/orders/booked*", (route) => route.abort());
  await flow.confirmAndVerify();
  await flow.expectStep("Booking not confirmed yet");

  await page.reload();
  await press(page, "Next");
  const list = await openList(page, "Change your count");
  await press(list, "One more: Shirt (Clean & Iron)");
  await press(list, "Done");
  await page.unroute("**/api/orders/booked*");
  await press(page, "Confirm Booking");

  await expect(page.getByRole("alert").locator("strong")).toContainText("Items");
  expect(await booked(laundry)).toEqual([["3 item:shirt", "2 item:socks", 36]]);
});

test("a list that does not load takes nothing from the count, and a long one is drawn in parts", async ({
  page,
  laundry,
}) => {
  await summaryWithCount(page, laundry);
  await setList(laundry, [...mixedPrices, ...longPriceList(1990)]);
  await page.route("**/api/price-list*", (route) => route.abort());
  const list = await openList(page, "Change your count");
  await expect(list.getByRole("alert")).toBeVisible();
  await press(list, "Done");
  await expect(page.getByText("Shirt (Clean & Iron) × 3")).toBeVisible();

  await page.unroute("**/api/price-list*");
  await openList(page, "Change your count");
  await expect(list.getByRole("listitem")).toHaveCount(100);
  await press(list, "Show more");
  await expect(list.getByRole("listitem")).toHaveCount(200);
  await list.getByRole("searchbox").fill("jeans 7");
  await expect(list.getByRole("listitem")).toHaveCount(3);
});

test("a list opened again says what it has taken out of the count", async ({ page, laundry }) => {
  await summaryWithCount(page, laundry);
  await setList(
    laundry,
    mixedPrices.filter(({ id }) => id !== "socks"),
  );

  const list = await openList(page, "Change your count");

  await expect(list.getByRole("alert")).toContainText("Socks (Clean & Iron) has left your count");
  await expect(totalOf(list)).toHaveText("Estimated total AED 30.00");
});

test("a search puts the closest name first, whatever its service", async ({ page, laundry }) => {
  await setList(laundry, [{ ...mixedPrices[0], id: "scarf", name: "Scarf" }, ...mixedPrices]);
  await summaryWithCount(page, laundry);
  const list = await openList(page, "Change your count");

  await list.getByRole("searchbox").fill("car");

  await expect(list.getByRole("listitem")).toHaveText([
    /^Carpet.*Duvets & Bulky Items/,
    /^Scarf.*Clean & Iron/,
  ]);
});

test("Back or a reload in the middle of a count loses none of it", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Marina Gate 1");
  await flow.next();
  await flow.fillSchedule();
  await flow.next();
  const list = await openList(page);
  await list.getByLabel("Shirt (Clean & Iron), count").fill("3");

  await page.goBack();
  await flow.next();
  await list.getByRole("button", { name: "One more: Socks" }).click();
  await page.reload();

  await expect(totalOf(list)).toHaveText("Estimated total AED 108.00");
  await expect(list).toContainText("Also in the total: Wash & Fold (AED 65), Delivery fee (AED 10)");
  await press(list, "Done");
  await page.reload();
  await expect(flow.summary).toContainText("AED 108.00");
  await expect(list).toBeHidden();
});

test("half a kilogram is no mistake on its way, and Escape over a slip keeps the earlier count", async ({
  page,
  laundry,
}) => {
  await summaryWithCount(page, laundry);
  const list = await openList(page, "Change your count");
  await list.getByLabel("Towels").fill("0.");
  await expect(list.getByLabel("Towels")).toHaveAttribute("aria-invalid", "false");
  await list.getByLabel("Towels").fill("0.5");
  await list.getByLabel("Shirt (Clean & Iron), count").fill("3r");

  await page.keyboard.press("Escape");

  await expect(page.getByText("Estimated totalAED 40.50")).toBeVisible();
});

test("a double click on Done does not confirm the booking beneath it", async ({ page, laundry }) => {
  const flow = await summaryWithCount(page, laundry);
  const confirm = await flow.button("Confirm Booking").boundingBox();
  const list = await openList(page, "Change your count");
  await list.getByRole("searchbox").click();
  const done = await list.getByRole("button", { name: "Done" }).boundingBox();
  expect(done.y + 4).toBeLessThan(confirm.y + confirm.height);

  await page.mouse.dblclick(done.x + done.width / 2, done.y + 4, { delay: 50 });

  await openList(page, "Change your count");
  await expect(totalOf(list)).toHaveText("Estimated total AED 36.00");
  await expect(flow.field("Verification code")).toBeHidden();
  await press(list, "Done");
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");
});

test("a laundry that prices no garment offers no list", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary();
  await expect(flow.button("See prices and count items")).toBeVisible();

  await setList(laundry, []);
  await page.reload();
  await press(page, "Next");

  await flow.expectStep("Order Summary");
  await expect(flow.button("See prices and count items")).toBeHidden();
});

test("a garment's new price is told even where the minimum keeps the total the same", async ({
  page,
  laundry,
}) => {
  await dataOf(laundry.owner.patch("/api/settings", { minimumOrderFils: 5000 }));
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ service: "Clean & Iron" });
  const list = await openList(page);
  await list.getByLabel("Shirt (Clean & Iron), count").fill("3");
  await press(list, "Done");
  await press(page, "Confirm Booking");
  await flow.field("Verification code").fill(await flow.testCode());

  await setList(laundry, [{ ...mixedPrices[0], priceFils: 1200 }]);
  await press(page, "Verify Number");

  await expect(page.getByRole("alert")).toContainText("Shirt (Clean & Iron) is now AED 12 each");
  expect(await booked(laundry)).toEqual([]);
  await press(page, "Confirm Booking");
  await flow.expectStep("Appointment Confirmed");
  expect(await booked(laundry)).toEqual([["3 item:shirt", 50]]);
});
