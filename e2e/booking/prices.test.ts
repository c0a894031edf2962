import { dataOf } from "../../apps/api/src/testing/client.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const change = (laundry, changes, path = "") => dataOf(laundry.owner.patch(`/api/settings${path}`, changes));
const hide = (laundry, id) => change(laundry, { hidden: true }, `/services/${id}`);
const reprice = (laundry, id, priceFils) => {
  const terms = { priceFils, turnaroundDays: 1 };
  return change(laundry, { terms: { "seven-step": terms, "five-step": terms } }, `/services/${id}`);
};
const localCopies = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("partnerBookings") ?? "[]"));

test("a fee that is raised on Payment, and again during the code, is asked about each time", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();
  await flow.radio("10%").check();

  await change(laundry, { deliveryFeeFils: 2500 });
  await flow.button("PAY NOW AED 81.50").click();
  await flow.expectError("The delivery fee is now AED 25 (was AED 10).");
  await flow.expectError("The estimated total is now AED 96.50 (was AED 81.50).");
  await expectAccessible(page);
  await flow.button("PAY NOW AED 96.50").click();
  await expect(flow.field("Verification code")).toBeVisible();

  await change(laundry, { deliveryFeeFils: 3000 });
  await flow.verify();
  await flow.expectError("The estimated total is now AED 101.50 (was AED 96.50).");
  await flow.expectStep("Review and pay");
  expect([await laundry.orders(), await localCopies(page)]).toEqual([[], []]);
  await flow.button("PAY NOW AED 101.50").click();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 101.5 }]);
});

test("a changed express rate is asked about, though the estimate is the same", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ delivery: ["+1 day"] });
  await flow.button("Confirm Booking").click();
  await flow.field("Verification code").fill(await flow.testCode());

  await change(laundry, { expressPercent: 80 });
  await flow.button("Verify Number").click();
  await expect(page.getByRole("alert")).toContainText("Next-day delivery now adds 80% (was 50%).");
  await flow.button("Confirm Booking").dispatchEvent("click", { detail: 2 });
  await expect(flow.button("Edit Delivery")).toBeVisible();
  expect(await laundry.orders()).toEqual([]);
  await flow.button("Confirm Booking").click();

  await flow.expectStep("Appointment Confirmed");
  await change(laundry, { expressPercent: 20 });
  await page.goto((await laundry.orders())[0].order_link);
  await expect(
    page.getByText("+80% is added to the final bill (AED 65.00 becomes AED 117.00)"),
  ).toBeVisible();
});

test("with express switched off, the next day has no label and no note", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.radio("+1 day").check();
  await expect(page.getByText(/Express/)).toHaveCount(3);

  await change(laundry, { expressPercent: 0 });
  await page.goto(laundry.url("/v2"));
  await flow.reachSummary({ delivery: ["+1 day"] });
  await expect(page.getByText(/Express/)).toHaveCount(0);
  await flow.button("Edit Delivery").click();
  await expect(flow.radio("+1 day")).toBeChecked();
  await expect(page.getByText(/Express/)).toHaveCount(0);
});

test("Sneakers that are hidden before the delivery step are no longer offered, and another service goes on", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add("Sneakers Cleaning");
  await hide(laundry, "sneakers-cleaning");
  await flow.choosePickup();

  await flow.expectStep("Select a service");
  await expect(page.getByRole("alert")).toContainText("No longer offered: Sneakers Cleaning.");
  await expect(flow.card("Sneakers Cleaning")).toBeHidden();
  await flow.book();

  expect(await laundry.orders()).toMatchObject([{ total_amount: 65, services: [{ id: "wash-fold" }] }]);
});

test("the locked Wash & Fold, hidden during the code, is never booked at nothing", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();
  await flow.button("Complete").click();
  await expect(flow.field("Verification code")).toBeVisible();

  await hide(laundry, "wash-fold");
  await flow.verify();
  await flow.expectError("No longer offered: Wash & Fold.");
  await flow.add("Clean & Iron");
  await flow.next();
  await flow.next();
  await flow.button("PAY NOW AED 14.00").click();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 14, services: [{ id: "clean-iron" }] }]);
});

test("a kept draft opens at today's prices, and says what has changed", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(`${laundry.url("/v2/iframe")}&service=wash-fold,clean-iron`);
  await flow.choosePickup();
  await flow.chooseDelivery();
  await reprice(laundry, "wash-fold", 8000);
  await hide(laundry, "clean-iron");

  await page.reload();

  await expect(page.getByRole("alert")).toContainText("No longer offered: Clean & Iron.");
  await expect(page.getByRole("alert")).toContainText("is now AED 80.00 (was AED 69.00)");
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("Estimated totalAED 80.00");
});

test("a kept draft with no service in it is told of no change", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add("Sneakers Cleaning");
  await hide(laundry, "sneakers-cleaning");
  await flow.choosePickup();
  await expect(page.getByRole("alert")).toContainText("Please choose another service");
  await change(laundry, { minimumOrderFils: 5000 });

  await page.reload();

  await flow.expectStep("Select a service");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after a lost answer, confirming again finds the order at its own price", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();
  await loseAnswer(page, "**/api/orders?*");
  await flow.button("Complete").click();
  await flow.verify();
  await flow.expectStep("Booking not confirmed yet");

  await hide(laundry, "wash-fold");
  await flow.button("Back").click();
  await flow.button("Complete").click();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 75 }]);
});

test("a service of 12 is topped up to a minimum of 50, before and after booking", async ({
  page,
  laundry,
}) => {
  await change(laundry, { minimumOrderFils: 5000 });
  await reprice(laundry, "wash-fold", 1200);
  const shows = (total) =>
    expect(page.locator("dl.amounts")).toContainText(
      new RegExp(`AED 12.00Top-up to the minimum order.*AED 38.00.*Estimated totalAED ${total}`),
    );

  await page.goto(laundry.url("/book"));
  await fiveSteps(page).reachPayment();
  await shows("60.00");
  await page.goto(laundry.url("/v2/iframe"));
  await sevenSteps(page).reachSummary();
  await shows("50.00");
  await sevenSteps(page).confirmAndVerify();
  await expect(page.locator("dl.amounts")).toContainText("Balance DueAED 50.00");
  await page.goto((await laundry.orders())[0].order_link);
  await shows("50.00");
});
