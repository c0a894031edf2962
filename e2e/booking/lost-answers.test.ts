import { newPhone } from "../../apps/api/src/testing/bookings.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { startTwilio } from "../../apps/api/src/testing/twilio.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { standIn } from "../support/stand-in.ts";
import { expect, expectAccessible } from "../support/test.ts";
import { test as base, blockStorage, iframe } from "../support/website.ts";

const test = base.extend({
  twilio: standIn(startTwilio),
  laundryOptions: ({ twilio }, use) => use({ env: twilio.env }),
});

const localCopies = (page) => page.evaluate(() => JSON.parse(localStorage.partnerBookings));

async function enterCode(flow, twilio) {
  await expect(flow.field("Verification code")).toBeVisible();
  await flow.field("Verification code").fill(twilio.lastCode());
  await flow.button("Verify Number").click();
}

test("back and a changed tip show the one weekly order, and say that the tip was not saved", async ({
  page,
  laundry,
  twilio,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();
  await flow.button("Edit Schedule").click();
  await flow.radio("Weekly").check();
  for (let step = 2; step < 5; step++) await flow.next();
  await loseAnswer(page, "**/api/orders?*");
  await flow.button("Complete").click();
  await enterCode(flow, twilio);
  await flow.expectStep("Booking not confirmed yet");
  expect(await localCopies(page)).toMatchObject([{ refNo: expect.stringMatching(/^LOCAL-/) }]);

  await flow.button("Back").click();
  await flow.radio("10%").check();
  await flow.button("Complete").click();

  await flow.expectStep("Appointment Confirmed");
  await flow.expectError("These later changes were not saved: Tip.");
  await expect(page.getByText("We come back every week")).toBeVisible();
  await expectAccessible(page);
  expect(await laundry.orders()).toMatchObject([{ total_amount: 75, frequency: "weekly" }]);
  expect(await localCopies(page)).toEqual([]);
});

for (const [way, leave] of Object.entries({
  "a reload": (page) => page.reload(),
  "going back to the times": async (page) => {
    await page.getByRole("button", { name: "Back" }).click();
    await page.getByRole("button", { name: "Edit Schedule" }).click();
  },
})) {
  test(`${way} shows the order that took the last place`, async ({ page, laundry, twilio }) => {
    const flow = fiveSteps(page);
    await dataOf(laundry.owner.patch("/api/settings", { stopsPerHour: 1 }));
    for (const time of ["09:00-10:00", "10:00-11:00"])
      await laundry.book({ pickupDetails: { time } }, laundry.owner);
    await page.goto(laundry.url("/book"));
    await flow.reachPayment();
    await loseAnswer(page, "**/api/orders?*");
    await flow.button("Complete").click();
    await enterCode(flow, twilio);
    await flow.expectStep("Booking not confirmed yet");

    await leave(page);

    await flow.expectStep("Appointment Confirmed");
    await expect(page.getByText("This booking had already reached us")).toBeVisible();
    await expect(page.getByText("were not saved")).toBeHidden();
    expect(await laundry.orders()).toHaveLength(3);
    expect(await localCopies(page)).toEqual([]);
  });
}

for (const verifyPhones of [true, false]) {
  const outcome = verifyPhones
    ? "a verified phone is shown its order"
    : "an unverified phone is flagged for the office";
  test(`in a frame with storage blocked, ${outcome}`, async ({ page, laundry, twilio, publish, openAs }) => {
    const widget = page.frameLocator("iframe");
    const flow = sevenSteps(widget);
    const phone = newPhone();
    async function confirm() {
      await flow.reachSummary({ phone });
      await flow.button("Confirm Booking").click();
      if (verifyPhones) await enterCode(flow, twilio);
    }
    await dataOf(laundry.owner.patch("/api/settings", { verifyPhones }));
    await blockStorage(page);
    await page.goto(publish(iframe(laundry.url("/v2/iframe"))));
    await loseAnswer(page, "**/api/orders?*");
    await confirm();
    await flow.expectStep("Booking not confirmed yet");

    await page.reload();
    await confirm();

    await flow.expectStep("Appointment Confirmed");
    const [newest, first] = await laundry.orders();
    await expect(widget.getByText(`Order number ${newest.ref_no}`)).toBeVisible();
    await expect(widget.getByText("had already reached us")).toBeVisible({ visible: verifyPhones });
    if (verifyPhones) return expect(first).toBeUndefined();

    const office = await openAs(laundry.owner);
    await office.goto(`${laundry.origin}/partner/bookings/new?order=${newest.id}`);
    const flag = office.getByRole("listitem").filter({ hasText: "Possible duplicate" });
    await flag.getByRole("link", { name: first.ref_no }).click();
    await expect(office).toHaveURL(new RegExp(first.id));
  });
}

test("typing replaces a wrong code, and a lost answer leaves the right one working", async ({
  page,
  laundry,
  twilio,
}) => {
  const flow = fiveSteps(page);
  const [code, phone] = [flow.field("Verification code"), newPhone()];
  await laundry.book(
    { customerDetails: { phoneNumber: phone, company: { name: "Palm Hotel" } } },
    laundry.owner,
  );
  await page.goto(laundry.url("/book"));
  for (let step = 1; step < 4; step++) await flow.next();
  await flow.button("Log in now").click();
  await page.getByRole("dialog").getByLabel("Phone number").fill(phone);
  await flow.button("Send code").click();
  await expect(code).toBeVisible();
  await flow.verify(twilio.lastCode() === "000000" ? "000001" : "000000");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();

  await expect(code).toBeFocused();
  await page.keyboard.type(twilio.lastCode());
  await expect(code).toHaveValue(twilio.lastCode());
  await expect(page.getByRole("dialog").getByRole("alert")).toBeHidden();
  await loseAnswer(page, "**/api/log-in/check?*");
  await flow.button("Verify Number").click();
  await flow.expectError("We could not check your code");
  await flow.button("Verify Number").click();

  await expect(flow.field("Company name")).toHaveValue("Palm Hotel");
});

test("a weekly booking made during an SMS outage says that its repeats are waiting", async ({
  page,
  laundry,
  twilio,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();
  await flow.button("Edit Schedule").click();
  await flow.radio("Weekly").check();
  for (let step = 2; step < 5; step++) await flow.next();
  twilio.failNext("outage");

  await flow.button("Complete").click();

  await expect(page.getByText("are waiting for us to accept this first order")).toBeVisible();
  await expect(page.getByText("We come back every week")).toBeHidden();
});

test("the next person to sign in to the host page is shown neither a lost order nor a receipt", async ({
  page,
  laundry,
  publish,
}) => {
  const widget = page.frameLocator("iframe");
  const flow = sevenSteps(widget);
  const [sam, noor] = ["058 123 0001", "058 123 0002"].map((phoneNumber) =>
    publish(`<div id="book" data-hamper="inline" data-partner="${laundry.slug}"></div>
      <script src="${laundry.origin}/embed.js"></script>
      <script>Hamper.mount(book).prefill({ phoneNumber: "${phoneNumber}" })</script>`),
  );
  await dataOf(laundry.owner.patch("/api/settings", { verifyPhones: false }));
  await page.goto(sam);
  await flow.reachSummary({ phone: "58 123 0001" });
  await loseAnswer(page, "**/api/orders?*");
  await flow.button("Confirm Booking").click();
  await flow.expectStep("Booking not confirmed yet");

  await page.goto(noor);
  await expect(flow.field("Phone number")).toHaveValue("58 123 0002");
  await flow.button("Next").click();
  await flow.button("Confirm Booking").click();
  await expect(widget.getByText("Order number H-1002")).toBeVisible();

  await page.reload();
  await expect(widget.getByText("Order number H-1002")).toBeVisible();
  await page.goto(sam);
  await flow.expectStep("Select a service");
});
