import { dataOf } from "../../apps/api/src/testing/client.ts";
import { outskirts, setZones, sharjah } from "../../apps/api/src/testing/zones.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("where days differ, step 2 asks for the area, and another area clears the times that no longer hold", async ({
  page,
  laundry,
}) => {
  await setZones(laundry);
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();

  await expect(page.getByText("Choose your area to see the days")).toBeVisible();
  await expect(flow.radio("Tomorrow")).toBeHidden();
  await flow.field("Area").fill("Nowhere");
  await flow.field("Area").blur();
  await expect(page.getByRole("alert")).toContainText("We could not find “Nowhere”");
  await flow.field("Area").fill("majaz");
  await page.getByRole("option", { name: "Al Majaz" }).click();
  await expect(flow.radio("Today")).toBeDisabled();
  await expect(page.getByText(/Mon 11 Jan.*We come to your area on Tuesday and Thursday/)).toBeVisible();
  await expectAccessible(page);
  await flow.choosePickup();
  await flow.chooseDelivery();

  await expect(flow.field("Area")).toHaveValue("Al Majaz, Sharjah");
  await expect(page.getByText("AED 35 more would make delivery free.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Estimated totalAED 80.00")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await flow.fillContact({ area: "Al Barari" });
  await expect(
    page.getByText("We cleared your pickup time. We come to your area on Saturday."),
  ).toBeVisible();
  await flow.button("Next").click();
  await flow.choosePickup("16 Jan");
  await flow.chooseDelivery("+7 days");
  await flow.button("Next").click();
  await expect(page.getByText("Estimated totalAED 115.00")).toBeVisible();
  await flow.confirmAndVerify();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([
    {
      zone: { name: "Outskirts" },
      pickup_date: "2027-01-16",
      delivery_date: "2027-01-23",
      total_amount: 115,
    },
  ]);
});

test("where only prices differ, the estimate follows the area on step 4, and a later rise is asked about", async ({
  page,
  laundry,
}) => {
  const daily = { ...sharjah, weekdays: [0, 1, 2, 3, 4, 5, 6] };
  await setZones(laundry, [daily]);
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await expect(page.getByText("Estimated totalAED 65.00")).toBeVisible();

  await flow.fillContact({ area: "" });
  await expect(page.getByRole("alert")).toContainText("Please choose your area");
  await flow.field("Area").fill("Al Majaz");
  await flow.button("Next").click();
  await flow.expectStep("Order Summary");
  await expect(page.getByText("Estimated totalAED 80.00")).toBeVisible();

  await setZones(laundry, [{ ...daily, deliveryFeeFils: 2000 }]);
  await flow.button("Confirm Booking").click();
  await expect(page.getByRole("alert")).toContainText("The delivery fee is now AED 20 (was AED 15).");
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 85 }]);

  const [order] = await laundry.orders();
  await page.goto(order.order_link);
  await expect(page.getByText("AED 35 more would make delivery free.")).toBeVisible();
  await laundry.advance(order, "ready");
  await page.reload();
  await expect(page.getByText("Delivery fee")).toBeVisible();
  await expect(page.getByText("would make delivery free")).toBeHidden();
});

test("the five-step flow asks for an area that was skipped, and delivers a larger order free", async ({
  page,
  laundry,
}) => {
  await setZones(laundry, [{ ...sharjah, freeDeliveryAboveFils: 6900 }]);
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Corniche Tower");
  await flow.next();

  await flow.field("Area").fill("Al Majaz, Sharjah");
  await expect(flow.summary).toContainText("With AED 15.00 for deliveryAED 4 more would make delivery free.");
  await flow.fillSchedule();
  await flow.next();
  await flow.add("Clean & Iron");
  await flow.next();
  await flow.fillContact();
  await flow.next();
  await expect(flow.summary).toContainText("Free delivery");
  await flow.button("PAY NOW AED 69.00").click();
  await flow.verify();

  await flow.expectStep("Appointment Confirmed");
  await page.goto((await laundry.orders())[0].order_link);
  await expect(page.getByText("Free delivery, on orders of AED 69 or more.")).toBeVisible();
});

test("the home page says what applies where", async ({ page, laundry }) => {
  await setZones(laundry, [sharjah, outskirts]);
  await dataOf(laundry.owner.patch("/api/settings", { minimumOrderFils: 3000 }));
  await page.goto(laundry.url("/"));

  await expect(page.locator(".home-zones div")).toHaveText([
    "Sharjah Al Majaz, Al NahdaWe come on Tuesday and Thursday. Our minimum order is AED 50. Delivery is AED 15, and free on orders of AED 100 or more.",
    "Outskirts Al BarariWe come on Saturday. Our minimum order is AED 90. Delivery is AED 25.",
    "Everywhere elseOur minimum order is AED 30. Delivery is free.",
  ]);
  await expectAccessible(page);
  await page.getByLabel("Find your area").fill("barari");
  await expect(page.getByRole("listitem").filter({ hasText: "Al Barari, Dubai" })).toContainText(
    "We come on Saturday.",
  );
});
