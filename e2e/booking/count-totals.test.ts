import { mixedPrices } from "../../apps/api/src/testing/prices.ts";
import { setZones, sharjah } from "../../apps/api/src/testing/zones.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, phone, test } from "../support/test.ts";

const settings = { priceList: mixedPrices, sameDay: { hours: 6, percent: 100 } };
test.use({ laundryOptions: { settings }, viewport: phone });

async function countShirts(page, quantity, total) {
  await page.getByRole("button", { name: /count items|Change your count/ }).click();
  const list = page.getByRole("dialog", { name: "Price list" });
  await list.getByLabel("Shirt (Clean & Iron), count").fill(String(quantity));
  await expect(list).toContainText(`Estimated total AED ${total}`);
  await list.getByRole("button", { name: "Done" }).click();
}

test("a count meets a zone's minimum and free delivery, and the next booking starts without it", async ({
  page,
  laundry,
}) => {
  await setZones(laundry, [{ ...sharjah, weekdays: [0, 1, 2, 3, 4, 5, 6] }]);
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ service: "Clean & Iron", area: "Al Majaz, Sharjah" });
  await countShirts(page, 3, "65.00");
  await countShirts(page, 9, "105.00");
  await countShirts(page, 10, "100.00");
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 100 }]);

  await flow.button("Make another booking").click();
  await flow.reachSummary({ service: "Clean & Iron", area: "Al Majaz, Sharjah" });

  await expect(flow.button("See prices and count items")).toBeVisible();
  await expect(page.getByText("Estimated totalAED 65.00")).toBeVisible();
});

test("express is charged on the count, and booking again starts without one", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2"));
  await flow.reachSummary({ service: "Clean & Iron", delivery: ["+1 day"] });
  await countShirts(page, 3, "30.00");
  await expect(page.getByText("(AED 30.00 becomes AED 45.00)")).toBeVisible();
  await flow.confirmAndVerify();
  await page.goto(await page.getByRole("link", { name: /\/o\// }).getAttribute("href"));
  const [order] = await laundry.orders();
  expect(await laundry.advance(order, "ready")).toMatchObject({ total_amount: 45 });

  await page.getByRole("link", { name: "Book the same again" }).click();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.button("Next").click();

  await expect(flow.button("See prices and count items")).toBeVisible();
});

test("a weekly same-day count, beside Wash & Fold and with a tip, is billed as it was shown", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Marina Gate 1");
  await flow.next();
  await flow.fillSchedule({ deliveryDay: "Same day" });
  await flow.radio("Weekly").check();
  await flow.next();
  await countShirts(page, 3, "105.00");
  await flow.next();
  await flow.fillContact();
  await flow.next();
  await flow.radio("10%").check();
  await expect(page.getByText("(AED 114.50 becomes AED 209.50)")).toBeVisible();
  await flow.button("Complete").click();
  await flow.verify();
  await flow.expectStep("Appointment Confirmed");

  const [order] = await laundry.orders();
  expect(order).toMatchObject({ frequency: "weekly", total_amount: 114.5 });
  expect(await laundry.advance(order, "ready")).toMatchObject({ total_amount: 209.5 });
});
