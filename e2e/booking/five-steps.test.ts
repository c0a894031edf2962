import { newPhone } from "../../apps/api/src/testing/bookings.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { startTwilio } from "../../apps/api/src/testing/twilio.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { loseWrite } from "../support/mishaps.ts";
import { standIn } from "../support/stand-in.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const logIn = (page) => fiveSteps(page).button("Log in now");

test("a company books Wash & Fold with Clean & Iron and a 10% tip, weekly, for 85.90", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  const sent = [];
  page.on("request", (request) => sent.push(request.url(), request.postData()));
  await page.goto(laundry.url("/book"));

  for (const placeholder of ["Not selected", "Not scheduled", "Not provided", "Secure payment"])
    await expect(flow.summary).toContainText(placeholder);
  await expect(flow.button("Back")).toBeDisabled();
  await page.getByPlaceholder("Search for address or building").fill("Bay S");
  await expect(flow.radio("Office")).toBeHidden();
  await flow.field("Street or building").fill("Bay Square 7, business b");
  await page.getByRole("option", { name: "Bay Square 7 Business Bay, Dubai" }).click();
  await flow.radio("Office").check();
  await page.getByPlaceholder("Apartment name, number, floor...").fill("Floor 3");
  await expect(page.getByText("Location confirmed").locator("..")).toContainText("Bay Square 7");
  await expectAccessible(page);
  await flow.next();

  await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 2 / 5);
  await flow.fillSchedule({ deliveryDay: "13 Jan" });
  await flow.choose("Delivery instructions", "Leave at the door");
  await page.getByPlaceholder("Add instructions for driver (optional)").fill("Ring twice");
  await flow.radio("Weekly").check();
  await expectAccessible(page);
  await flow.next();

  await expect(flow.card("Wash & Fold").getByRole("button", { name: "ADDED" })).toBeDisabled();
  await expect(flow.card("Sneakers Cleaning")).toContainText(/AED 69.*5 day service/);
  await flow.add("Clean & Iron");
  await flow.add("Ironing only");
  await flow.card("Ironing only").getByRole("button", { name: "ADDED" }).click();
  await flow.next();

  await flow.radio("Company").check();
  await expect(logIn(page)).toBeHidden();
  await flow.field("Company name").fill("Falcon Trading");
  await flow.fillContact();
  await expect(flow.summary.getByRole("img", { name: "Completed" })).toHaveCount(3);
  await expect(page.getByRole("button", { name: "PAY NOW" })).toBeHidden();
  await flow.next();

  for (const [label, typed, shown] of [
    ["Card number", "4242x4242424242429999", "4242 4242 4242 4242"],
    ["Expiry", "12299", "12/29"],
    ["CVC", "1a2345", "1234"],
  ]) {
    await flow.field(label).fill(typed);
    await expect(flow.field(label)).toHaveValue(shown);
  }
  await flow.radio("10%").check();
  await flow.field("Ask me first if the bill is above").fill("150");
  await expect(flow.summary).toContainText("AED 0 is charged today");
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).toContain("Falcon");
  await flow.button("PAY NOW AED 85.90").click();
  await flow.verify();

  await flow.expectStep("Appointment Confirmed");
  await expect(page.getByRole("region", { name: "Delivery" })).toContainText("21:00–24:00Leave at the door");
  expect(await laundry.orders()).toMatchObject([
    {
      flow: "five-step",
      total_amount: 85.9,
      ask_above: 150,
      express: false,
      frequency: "weekly",
      customer_last_name: "Haddad",
      customer_company: { name: "Falcon Trading" },
      customer_comments: "Ring twice",
      delivery_option: "outside",
      address: { street: "Bay Square 7", area: "Business Bay, Dubai", type: "office", details: "Floor 3" },
    },
  ]);
  expect(sent.join()).toContain("Falcon Trading");
  expect(sent.join()).not.toMatch(/4242 ?4242/);

  await page.goBack();
  await flow.expectStep("Appointment Confirmed");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Falcon");
});

test("on a phone, Next never blocks and Complete returns to each step that needs something", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  const completeAfter = async (steps) => {
    for (let step = 0; step < steps; step++) await flow.next();
    await flow.button("Complete").click();
  };
  await page.setViewportSize(phone);
  await page.goto(laundry.url("/book"));

  const summary = page.getByRole("button", { name: "Order Summary AED 75.00" });
  await expect(summary).toBeVisible();
  await expect(page.getByText("Not scheduled")).toBeHidden();
  await summary.click();
  await expect(page.getByText("Not scheduled")).toBeVisible();
  await completeAfter(4);
  await flow.expectError("Street or building is required");
  await expect(flow.field("Street or building")).toBeFocused();
  await flow.field("Street or building").fill("Marina Gate 1");

  await completeAfter(4);
  await flow.expectError("Please choose a collection date and time slot");
  await flow.fillSchedule();
  await flow.next();
  await flow.add("Duvets & Bulky Items");
  await flow.expectError("We cleared your delivery time. Duvets & Bulky Items needs 3 days.");
  await expectAccessible(page);
  await page.goBack();
  await flow.fillSchedule({ deliveryDay: "15 Jan" });

  await completeAfter(3);
  await flow.expectError("This field is required");
  await flow.expectError("Phone number is required");
  await expectAccessible(page);
  await flow.fillContact();
  expect(await laundry.orders()).toEqual([]);

  await loseWrite(page, "**/api/orders?*");
  await completeAfter(1);
  await flow.verify();
  await flow.expectStep("Booking not confirmed yet");
  await flow.button("Retry").click();
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 93, delivery_date: "2027-01-15" }]);
});

test("only an edited contact field is checked, and its mistake does not block Next", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  for (let step = 1; step < 4; step++) await flow.next();

  await flow.field("Phone number").fill("50 12");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await flow.field("Phone number").fill("50 12x");
  await flow.field("Email").fill("sam@");
  await flow.field("Last name").fill(" ");
  await expect(page.getByRole("alert")).toHaveText([
    "This field is required",
    "Please enter a valid phone number",
    "Please enter a valid email address",
  ]);
  await flow.field("Email").clear();
  await expect(page.getByRole("alert")).toHaveCount(2);
  await flow.next();
  await flow.expectStep("Review and pay");
});

const texting = test.extend({
  twilio: standIn(startTwilio),
  laundryOptions: ({ twilio }, use) => use({ env: twilio.env }),
});

texting(
  "logging in fills in the last order's details, and needs no second code",
  async ({ page, laundry, twilio }) => {
    const flow = fiveSteps(page);
    const phoneNumber = newPhone();
    await laundry.book(
      { customerDetails: { phoneNumber, firstName: "Noor", lastName: "Saleh" } },
      laundry.owner,
    );
    await page.goto(laundry.url("/book"));
    await flow.next();
    await flow.fillSchedule();
    await flow.next();
    await flow.next();

    await logIn(page).click();
    await page.getByRole("dialog").getByLabel("Phone number").fill(phoneNumber);
    await flow.button("Send code").click();
    await expect(page.getByText("Enter the 6-digit code")).toBeVisible();
    await flow.verify(twilio.lastCode());
    await expect(flow.field("Last name")).toHaveValue("Saleh");
    await expect(flow.summary).toContainText("Flat 1204, Marina Gate 1");
    await flow.next();
    await flow.button("Complete").click();

    await flow.expectStep("Appointment Confirmed");
    expect((await laundry.orders())[0]).toMatchObject({ flow: "five-step", verified: true });
    expect(twilio.texts).toHaveLength(1);
  },
);

test("a live installation with no card provider asks for no card", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  laundry.installation.config.trial = false;
  await dataOf(laundry.owner.patch("/api/settings", { deliveryFeeFils: 500 }));
  await page.goto(laundry.url("/book"));
  await flow.reachPayment();

  await expect(page.getByText("Pay on delivery")).toBeVisible();
  await expect(flow.field("Card number")).toBeHidden();
  await flow.button("PAY NOW AED 70.00").click();
  await flow.expectStep("Appointment Confirmed");
  expect(await laundry.orders()).toMatchObject([{ total_amount: 70, verified: false }]);
});
