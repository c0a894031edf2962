import { startTwilio } from "../../apps/api/src/testing/twilio.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { loseWrite } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { standIn } from "../support/stand-in.ts";
import { test as base, expect, expectAccessible } from "../support/test.ts";

const test = base.extend({
  twilio: standIn(startTwilio),
  laundryOptions: ({ twilio }, use) =>
    use({ env: twilio.env, settings: { messageChannels: { received: ["whatsapp"] } } }),
});

// Live, at the address on which the test's server listens.
test.beforeEach(({ laundry }) => {
  laundry.installation.config.trial = false;
});

const optIn = (page) => page.getByLabel("Send me order updates from Marina Laundry on WhatsApp");

async function reachTheCode(page, laundry) {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2"));
  await flow.reachSummary();
  await flow.button("Confirm Booking").click();
  await expect(page.getByText("that we sent by SMS")).toBeVisible();
  return flow;
}

test("a customer opts in while booking and withdraws on the order page, as the office watches", async ({
  page,
  laundry,
  twilio,
  openAs,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.fillContact();
  await expect(optIn(page)).not.toBeChecked();
  await optIn(page).check();
  await expectAccessible(page);
  await flow.button("Next").click();
  await flow.button("Confirm Booking").click();
  await expect(flow.field("Verification code")).toBeVisible();
  await fiveSteps(page).verify(twilio.lastCode());
  await flow.expectStep("Appointment Confirmed");

  const [order] = await laundry.orders();
  const office = await openAs(laundry.owner);
  await office.goto(`/partner/orders/${order.id}`);
  const agrees = office.getByLabel("The customer agrees to WhatsApp messages from Marina Laundry");
  await expect(agrees).toBeChecked();
  await page.goto(order.order_link);
  await page.getByRole("switch", { name: "Updates from Marina Laundry on WhatsApp" }).click();
  await expect(page.getByText("Off. They come by SMS instead")).toBeVisible();

  await expect(agrees).not.toBeChecked();
  await agrees.click();
  await expect(office.getByText("recorded by Owner")).toBeVisible();
  await expectAccessible(office);
});

test("five steps ask too, but only while the laundry uses WhatsApp", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.next();
  await flow.fillSchedule();
  await flow.next();
  await flow.next();
  await expect(optIn(page)).toBeVisible();

  await laundry.owner.patch("/api/settings", { messageChannels: {} });
  await page.reload();

  await expect(flow.field("Last name")).toBeVisible();
  await expect(optIn(page)).toBeHidden();
});

test("a code that WhatsApp cannot deliver comes by SMS, and the screen says so", async ({
  page,
  laundry,
  twilio,
}) => {
  const flow = await reachTheCode(page, laundry);
  laundry.clock.advance({ minutes: 1 });
  await page.clock.fastForward(60_000);
  twilio.failNext(63024);
  await expect(page.getByText("you ask Marina Laundry to send this code there")).toBeVisible();
  await flow.button("Resend via WhatsApp").click();
  await expect(page.getByText("that we sent by WhatsApp")).toBeVisible();

  await twilio.reportTo(laundry.app);

  await expect(page.getByText("WhatsApp could not deliver your code, so we sent it by SMS.")).toBeVisible();
  await fiveSteps(page).verify(twilio.lastCode());
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ verified: true }]);
});

test("when the code fails late for the account's sake, the booking goes through by itself", async ({
  page,
  laundry,
  twilio,
}) => {
  twilio.failNext(30002);
  const flow = await reachTheCode(page, laundry);

  await twilio.reportTo(laundry.app);

  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ flags: ["unverified"] }]);
});

test("if the connection drops just then, the customer can ask again at once", async ({
  page,
  laundry,
  twilio,
}) => {
  twilio.failNext(30002);
  const flow = await reachTheCode(page, laundry);
  await loseWrite(page, "**/api/verification/send*");

  await twilio.reportTo(laundry.app);

  await expect(page.getByText("Please check your connection")).toBeVisible();
  await expect(flow.button("Resend via SMS")).toBeEnabled();
  await flow.button("Resend via SMS").click();
  await flow.expectStep("Appointment Confirmed");
});

test("when the number turns out not to exist, the customer is told", async ({ page, laundry, twilio }) => {
  twilio.failNext(30005);
  await reachTheCode(page, laundry);

  await twilio.reportTo(laundry.app);

  await expect(page.getByRole("alert")).toHaveText("We cannot send a code to this number. Please check it");
  expect(await laundry.orders()).toEqual([]);
});

test("the office takes an opt-in with a phone order", async ({ office, laundry }) => {
  const last = await laundry.book({}, laundry.owner);
  await office.goto("/partner/notifications");
  await office.getByRole("button", { name: "New order" }).click();
  const form = office.getByRole("dialog", { name: "New order" });
  await form.getByLabel("Phone", { exact: true }).fill(last.customer_phone);
  await expect(form).toContainText("Filled in from their last order");
  await form.getByLabel("The customer agrees to WhatsApp messages from Marina Laundry").check();
  await form.getByLabel("Pickup time").selectOption("11:00-12:00");
  await form.getByRole("button", { name: "Book order" }).click();

  await expect(office.getByText("Agreed, for Marina Laundry")).toContainText("recorded by Owner");
});
