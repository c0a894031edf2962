import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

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

  expect(await kept(page)).not.toContain("Noor");
});

test("a reloaded confirmation has the number and link but nothing personal, for half an hour", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2"));
  const reference = await flow.book({ name: "Noor" });
  await expect(page.getByRole("region", { name: "Pickup" })).toContainText("10:00 AM - 11:00 AM");
  await expect(page.getByRole("region", { name: "Delivery" })).toContainText("9:00 AM - 7:00 PM");
  await expect(page.locator("main")).toContainText("Noor");

  await page.reload();
  const [order] = await laundry.orders();
  await expect(page.getByText(`Order number ${reference}`)).toBeVisible();
  await expect(page.getByRole("link", { name: order.order_link })).toBeVisible();
  await expect(flow.button("Show QR")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/Noor|Marina Gate/);
  await expectAccessible(page);

  await page.clock.fastForward("31:00");
  await page.reload();
  await flow.expectStep("Select a service");
  await expect.poll(() => kept(page)).not.toContain(reference);
});

test("another booking gets its own order, and neither a link nor a cancellation leads to a confirmation", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  async function book() {
    await flow.reachPayment({ phone: "050 123 4567" });
    await flow.button("Complete").click();
    await flow.verify();
    await flow.expectStep("Appointment Confirmed");
  }
  await page.goto(laundry.url("/book"));
  await book();
  await page.reload();
  await flow.button("Make another booking").click();
  await expect(flow.field("Street or building")).toHaveValue("");
  await book();
  const orders = await laundry.orders();
  expect(orders.map(({ flags }) => flags)).toEqual([["unverified"], ["unverified"]]);

  await laundry.act(orders[0], { action: "reject", note: "Asked to" });
  await page.reload();
  await book();
  await page.goto(laundry.url("/"));
  await page.getByRole("link", { name: "regular pickup" }).click();
  await expect(flow.field("Street or building")).toHaveValue("");
});

test("the five-step flow's language switch stays, and keeps the draft and its step", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();

  await page.getByRole("link", { name: "العربية" }).click();
  await expect(page.getByRole("complementary", { name: "ملخص الطلب" })).toContainText("Marina Gate 1");
  await page.goBack();
  await expect(page.getByLabel("الاسم الأول")).toHaveValue("Sam");
  await page.getByRole("link", { name: "English" }).click();

  await expect(flow.field("Last name")).toHaveValue("Haddad");
  await expect(flow.summary).toContainText("Marina Gate 1");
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
  expect(await kept(page)).not.toMatch(/4242 ?4242/);
});

test("a draft that format 1 kept under an address with a language is taken up", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(`${laundry.url("/v2/iframe")}&lang=en`);
  await flow.reachSummary();
  await page.evaluate(() => {
    const { key, rates, ...draft } = JSON.parse(Object.values(sessionStorage)[0]);
    sessionStorage.clear();
    sessionStorage.setItem(`draft ${location.pathname}${location.search}`, JSON.stringify(draft));
  });

  await page.reload();

  await expect(flow.field("First name")).toHaveValue("Sam");
});
