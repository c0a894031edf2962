import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, test } from "../support/test.ts";

const kept = (page) => page.evaluate(() => JSON.stringify(sessionStorage));

test("the draft outlives a reload and the code outlives Back, until the order is saved", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.reachSummary({ name: "Noor" });
  expect(await kept(page)).toContain("Noor");

  await page.reload();
  await expect(flow.field("First name")).toHaveValue("Noor");
  await flow.field("Ask me first if the bill is above").fill("90");
  await flow.button("Next").click();
  await expect(page.getByText("We will ask you first if the bill is above AED 90.")).toBeVisible();

  await flow.button("Confirm Booking").click();
  const code = await flow.testCode();
  await page.getByRole("dialog").getByRole("button", { name: "Back" }).click();
  await flow.button("Confirm Booking").click();
  expect(await flow.testCode()).toBe(code);
  await flow.field("Verification code").fill(code);
  await flow.button("Verify Number").click();
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([
    { customer_first_name: "Noor", pickup_time: "10:00-11:00", total_amount: 65 },
  ]);

  await page.reload();
  await flow.expectStep("Select a service");
  expect(await kept(page)).toBe("{}");
});

test("the five-step flow comes back at its step, and keeps nothing of a card", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Marina Gate 1");
  for (let step = 1; step < 5; step++) await flow.button("Next Step").click();
  await flow.field("Card number").fill("4242424242424242");

  await page.reload();
  await expect(flow.field("Card number")).toHaveValue("");
  await expect(flow.summary).toContainText("Marina Gate 1");
  expect(await kept(page)).toContain("Marina Gate 1");
  expect(await kept(page)).not.toContain("4242");
});
