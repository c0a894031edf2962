import { readFile } from "node:fs/promises";
import { loseAnswer } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test("services, the cart and both times follow the customer's changes", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2"));

  await expect(page.getByRole("article")).toHaveCount(5);
  await flow.card("Wash & Fold").getByRole("button", { name: "Show more" }).click();
  await expect(flow.card("Wash & Fold")).toContainText("Separate Wash 30°C");
  await flow.add();

  await flow.radio("Today").check();
  await expect(page.getByRole("group", { name: "Time" }).locator("label").first()).toHaveText("10:00–11:00");
  await flow.radio("10:00–11:00").check();
  await flow.radio("Tomorrow").check();
  await expect(flow.radio("10:00–11:00")).not.toBeChecked();
  await expect(flow.button("Continue")).toBeHidden();
  await flow.choosePickup();
  await flow.chooseDelivery(/\+1 day.*\+50% surcharge/);
  await expect(page.getByText("AED 65.00 becomes AED 97.50")).toBeVisible();

  await flow.button("+ Add More").click();
  await expect(flow.card("Wash & Fold").getByRole("button", { name: "ADDED" })).toBeDisabled();
  await flow.add("Clean & Iron");
  await flow.expectStep("Your Information");
  await flow.button("+ Add More").click();
  await flow.add("Sneakers Cleaning");
  await expect(page.getByRole("alert")).toHaveText(
    "We cleared your delivery time. Sneakers Cleaning needs 6 days.",
  );
  await flow.button("Continue").click();
  await expect(flow.radio("+5 days")).toBeDisabled();
  await flow.chooseDelivery("+6 days");

  await flow.button("Cart, 3 selected").click();
  await flow.button("Remove Sneakers Cleaning").click();
  await flow.button("Cart, 2 selected").click();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("Estimated totalAED 69.00");

  await expect(flow.button("Next")).toBeDisabled();
  await flow.field("First name").press("Enter");
  await expect(page.getByRole("alert")).toHaveText([
    "First name is required",
    "Phone number is required",
    "Email is required",
    "Street or building is required",
  ]);
  await flow.field("Phone number").fill("+44 7700 900123");
  await expect(page.getByText("Please enter a valid phone number")).toBeVisible();
  await flow.fillContact({ phone: "+971 (0)58 123 4567" });
  await expect(flow.field("Phone number")).toHaveValue("58 123 4567");
  await flow.button("Next").click();

  for (const step of ["Your Information", "Delivery Time", "Pick up time", "Select a service"]) {
    await flow.button("Back").click();
    await flow.expectStep(step);
  }
});

test("a wrong code stays on step 6, and can be resent after a minute away", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  const code = flow.field("Verification code");
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary();
  await flow.button("Confirm Booking").click();

  await code.fill("12a3");
  await expect(flow.button("Verify Number")).toBeDisabled();
  await code.fill((await flow.testCode()) === "0427" ? "0428" : "0427");
  await flow.button("Verify Number").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(flow.button("Resend via SMS")).toBeDisabled();
  await expectAccessible(page);

  laundry.clock.advance({ seconds: 70 });
  await page.clock.fastForward(70_000);
  await flow.button("Resend via WhatsApp").click();
  await expect(page.getByText(/Resend the code in (60|[45]\d)s/)).toBeVisible();
  await expect(code).toHaveValue("");
  await code.fill((await flow.testCode()).replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]));
  await flow.button("Verify Number").click();
  await flow.expectStep("Appointment Confirmed");
});

test("a lost answer is not called a success, and Retry books once", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  const localBookings = () => page.evaluate(() => JSON.parse(localStorage.partnerBookings));
  await loseAnswer(page, "**/api/orders?*");
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary();
  await flow.button("Confirm Booking").click();
  await flow.field("Verification code").fill(await flow.testCode());
  await flow.button("Verify Number").dblclick();

  await flow.expectStep("Booking not confirmed yet");
  await expect(page.getByRole("alert")).toContainText("Failed to save booking");
  expect(await localBookings()).toMatchObject([{ customerName: "Sam", totalPrice: "AED 65.00" }]);
  await flow.button("Retry").click();

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toHaveLength(1);
  expect(await localBookings()).toEqual([]);
});

test("a pickup that went stale is refused with the earliest one, and the rest is kept", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  laundry.clock.set("2027-01-11 14:50");
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ pickup: ["Today", "16:00–17:00"] });
  laundry.clock.set("2027-01-11 15:05");
  await flow.button("Confirm Booking").click();

  await expect(page.getByRole("alert")).toContainText("The earliest we can come is Today 17:00–18:00");
  await flow.choosePickup("Today", "17:00–18:00");
  await flow.button("Continue").click();
  await expect(flow.field("First name")).toHaveValue("Sam");
});

test.describe("at 23:30 in London", () => {
  test.use({ laundryOptions: { at: "2027-01-11T23:30Z" } });

  test("Today is the 12th, and the confirmation's QR, calendar and print work", async ({ page, laundry }) => {
    const flow = sevenSteps(page);
    await page.goto(laundry.url("/v2/iframe"));
    await flow.book({ name: "مريم", pickup: ["Today", "09:00–10:00"] });

    await expect(page.getByRole("region", { name: "Pickup" })).toContainText("Today, Tue 12 Jan");
    await expect(page.getByRole("region", { name: "Cost breakdown" })).toContainText(
      "Payments and CreditsAED 0.00Balance DueAED 65.00",
    );
    await expect(page.getByText(/^\+971 55/)).toHaveCSS("direction", "ltr");
    await expectAccessible(page);

    await flow.button("Show QR").click();
    await expect(page.getByRole("img", { name: "QR code for order" })).toBeVisible();
    await flow.button("Close").click();

    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Add to Calendar" }).click();
    expect(await readFile(await (await download).path(), "utf8")).toContain("DTSTART:20270112T050000Z");

    await page.evaluate(() =>
      addEventListener("beforeprint", () => document.body.setAttribute("data-printed", "yes")),
    );
    await flow.button("Print").click();
    await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
    await page.emulateMedia({ media: "print" });
    await expect(flow.button("Print")).toBeHidden();
  });
});
