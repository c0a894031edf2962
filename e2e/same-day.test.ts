import { newPhone } from "../apps/api/src/testing/bookings.ts";
import { driverOn } from "./support/driver.ts";
import { fiveSteps } from "./support/five-steps.ts";
import { saveSettings } from "./support/settings.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const option = (within, name) => within.getByRole("radio", { name });

/** Wash & Fold, AED 65, collected on Tuesday 12 January at 09:00. */
const bookFor = (laundry, date, time) =>
  laundry.book({
    selectedServices: [{ id: "wash-fold" }],
    pickupDetails: { time: "09:00-10:00" },
    deliveryDetails: { date, time },
  });

test("the owner switches same day on and unticks a service, and a customer books it in seven steps", async ({
  office,
  openAs,
  laundry,
}) => {
  await office.goto("/partner/settings/booking");
  await office.getByRole("switch", { name: "Offer same-day delivery" }).click();
  await office.getByLabel("Same-day surcharge (%)").fill("80");
  await expect(office.getByText("Offered for Wash & Fold, Clean & Iron")).toBeVisible();
  await saveSettings(office);
  await expectAccessible(office);
  await office.getByRole("link", { name: "Choose the services" }).click();
  await office.getByRole("button", { name: "Edit Ironing only" }).click();
  await office.getByRole("switch", { name: "Allow same-day delivery" }).click();
  await press(office.getByRole("dialog"), "Save changes");
  await expect(office.getByRole("row", { name: /Ironing only/ })).toContainText("Next day");
  await expect(office.getByRole("row", { name: /Clean & Iron/ })).toContainText("Same day");

  const page = await openAs(null, { viewport: phone });
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup("Tomorrow", "19:00–20:00");
  await expect(flow.radio("Same day")).toBeDisabled();
  await expect(page.getByText("Tue 12 Jan: Same-day delivery needs an earlier pickup")).toBeVisible();
  await flow.button("Back").click();
  await flow.choosePickup("Tomorrow", "09:00–10:00");
  await flow.radio("Same day Tue 12 Jan +80% surcharge").check();
  await flow.radio("6:00 PM - 7:00 PM").check();
  await expect(
    page.getByText("+80% is added to the final bill (AED 65.00 becomes AED 117.00)"),
  ).toBeVisible();
  await expectAccessible(page);
  await flow.button("Continue").click();
  await flow.fillContact();
  await flow.button("Next").click();
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");

  await expect(page.getByText("Same-day delivery: +80%")).toBeVisible();
  expect(await laundry.orders()).toMatchObject([
    { same_day: true, delivery_time: "18:00-19:00", flags: ["unverified"] },
  ]);
});

test.describe("with same day at 100% after 6 hours", () => {
  test.use({ laundryOptions: { settings: { sameDay: { hours: 6, percent: 100 } } } });

  test("the five-step flow labels it, and clears it for a slow service", async ({ page, laundry }) => {
    const flow = fiveSteps(page);
    await page.goto(laundry.url("/book"));
    await flow.field("Street or building").fill("Marina Gate 1");
    await flow.next();
    await flow.fillSchedule({ deliveryDay: "Same day +100% surcharge" });
    await expect(flow.summary).toContainText("Same day adds 100% to the final bill");
    await flow.next();
    await flow.add("Duvets & Bulky Items");
    await expect(page.getByText("Duvets & Bulky Items cannot be done the same day")).toBeVisible();
    await flow.card("Duvets & Bulky Items").getByRole("button", { name: "ADDED" }).click();
    await flow.button("Back").click();
    await flow.fillSchedule({ deliveryDay: "Same day" });
    await flow.next();
    await flow.next();
    await flow.fillContact();
    await flow.next();
    await expect(page.getByText("(AED 75.00 becomes AED 140.00)")).toBeVisible();
    await flow.button("Complete").click();
    await flow.verify();
    await flow.expectStep("Appointment Confirmed");

    const [order] = await laundry.orders();
    expect(await laundry.advance(order, "ready")).toMatchObject({ same_day: true, total_amount: 140 });
  });

  test("withdrawn while the code is typed, it sends the customer back to the days, still verified", async ({
    page,
    laundry,
  }) => {
    const flow = sevenSteps(page);
    await page.goto(laundry.url("/v2/iframe"));
    await flow.reachSummary({ delivery: ["Same day", "6:00 PM - 7:00 PM"] });
    await flow.button("Confirm Booking").click();
    await flow.field("Verification code").fill(await flow.testCode());
    await laundry.owner.patch("/api/settings", { sameDay: null });
    await flow.button("Verify Number").click();

    await expect(page.getByRole("alert")).toHaveText(
      "We cleared your delivery time. Same-day delivery is no longer offered.",
    );
    await flow.chooseDelivery();
    await flow.button("Next").click();
    await flow.button("Confirm Booking").click();
    await flow.expectStep("Appointment Confirmed");
    expect(await laundry.orders()).toMatchObject([{ same_day: false, express: false }]);
  });

  test("withdrawn at the five-step flow's payment, it leads back to the schedule", async ({
    page,
    laundry,
  }) => {
    const flow = fiveSteps(page);
    await page.goto(laundry.url("/book"));
    await flow.reachPayment();
    await flow.summary.getByRole("button", { name: "Edit Schedule" }).click();
    await flow.fillSchedule({ deliveryDay: "Same day" });
    for (const _ of ["services", "contact", "payment"]) await flow.next();
    await laundry.owner.patch("/api/settings", { sameDay: null });
    await flow.button("Complete").click();

    await flow.expectStep("When suits you?");
    await flow.expectError("Same-day delivery is no longer offered");
    expect(await laundry.orders()).toEqual([]);
  });

  test("the office takes it by phone with one press, and is warned of too little time", async ({
    office,
    laundry,
  }) => {
    await office.goto("/partner/bookings/new");
    await office.getByRole("button", { name: "New order" }).click();
    const form = office.getByRole("dialog");
    await form.getByLabel("Phone", { exact: true }).fill(newPhone());
    await form.getByLabel("First name").fill("Mariam");
    await form.getByRole("checkbox", { name: /Wash & Fold/ }).check();
    await form.getByLabel("Pickup time").selectOption("10:00-11:00");
    await press(form, "Deliver the same day, 17:00–18:00");
    await form.getByLabel("Delivery time").selectOption("14:00-15:00");
    await expect(form.getByRole("alert")).toContainText("needs more time after the pickup");
    await expect(form).toContainText("Same day adds 100% to the final bill");
    await press(form, "Deliver the same day, 17:00–18:00");
    await press(form, "Book order");

    await expect
      .poll(laundry.orders)
      .toMatchObject([{ same_day: true, delivery_time: "17:00-18:00", flags: ["address_needed"] }]);
  });

  test("both stops are marked for the office and the driver, and a delivery that is put off falls to express", async ({
    office,
    openAs,
    laundry,
  }) => {
    const ali = await laundry.hire("technician", { firstName: "Ali" });
    const order = await laundry.act(await bookFor(laundry, "2027-01-12", "17:00-18:00"), "accept");
    for (const leg of ["pickup", "delivery"])
      await laundry.act(order, { action: "assign", leg, technicianId: ali.id });
    laundry.clock.set("2027-01-12 09:05");
    await office.clock.setSystemTime(laundry.clock.now());

    await office.goto("/partner/bookings/today");
    await expect(office.getByRole("row").filter({ hasText: "Same day" })).toHaveCount(2);
    const driver = await openAs(ali, { viewport: phone });
    await driver.goto("/partner");
    for (const leg of ["Pickup", "Delivery"])
      await expect(driverOn(driver).card(leg, order.ref_no)).toContainText("Same day");

    await laundry.advance(order, "ready");
    await office.goto(`/partner/orders/${order.id}`);
    await office.getByRole("button", { name: "Reschedule", exact: true }).first().click();
    const form = office.getByRole("dialog", { name: `Reschedule ${order.ref_no}` });
    await form.getByLabel("Delivery day").fill("2027-01-13");
    await option(form, "The laundry").check();
    await expect(form).toContainText(
      "Keep same day AED 130.00Express instead AED 97.50No surcharge AED 65.00",
    );
    await expect(form).toContainText("they pay AED 97.50 for express, or AED 65.00");
    await expectAccessible(office);
    await form.getByLabel("Reason").fill("The dryer broke");
    await press(form, "Save");
    await expect(form).toBeHidden();

    const customer = await openAs(null, { viewport: phone });
    await customer.goto(order.order_link);
    await expect(
      customer.getByText("you pay for express instead of same day: AED 97.50").first(),
    ).toBeVisible();
    laundry.clock.set("2027-01-13 17:30");
    await laundry.advance(order, "pending_confirmation");
    await expect(
      office.getByText(
        "AED 130.00 → AED 97.50 · Same day waived, because the delivery was late · Express added",
      ),
    ).toBeVisible();
  });

  test("a customer moves from express to same day and back, seeing each price", async ({
    openAs,
    laundry,
  }) => {
    const order = await bookFor(laundry, "2027-01-13", "10:00-11:00");
    const page = await openAs(null, { viewport: phone });
    const sheet = page.getByRole("dialog");
    async function move(day, time, note) {
      await press(page, "Change the delivery time");
      await option(sheet, day).check();
      await option(sheet, time).check();
      await expect(sheet).toContainText(note);
      await press(sheet, "Save changes");
      await expect(sheet).toBeHidden();
      return laundry.read(order);
    }
    await page.goto(order.order_link);

    expect(
      await move(
        "+100% surcharge",
        "19:00–20:00",
        "Same day takes the place of express (AED 97.50 becomes AED 130.00)",
      ),
    ).toMatchObject({ same_day: true });
    expect(
      await move(
        "+50% surcharge",
        "12:00–13:00",
        "Express takes the place of same day (AED 130.00 becomes AED 97.50)",
      ),
    ).toMatchObject({ express: true });
  });
});
