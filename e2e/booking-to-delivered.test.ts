import { driverOn } from "./support/driver.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, phone, test } from "./support/test.ts";

test("one order goes from booking to delivered, with a phone that loses its signal", async ({
  laundry,
  office,
  openAs,
}) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const customer = await openAs(null, { viewport: phone });
  const mobile = await openAs(ali, { viewport: phone });
  const { card, press, dialog, loseSignal, regainSignal } = driverOn(mobile);

  async function travelTo(time) {
    laundry.clock.set(time);
    for (const page of [office, mobile]) await page.clock.setSystemTime(laundry.clock.now());
  }

  await customer.goto(laundry.url("/v2/iframe"));
  const reference = await sevenSteps(customer).book();
  const [order] = await laundry.orders();
  const row = office.getByRole("row", { name: reference });
  const click = (name) => row.getByRole("button", { name: new RegExp(`^${name}`) }).click();

  async function assignAli() {
    await office.goto("/partner/bookings/today");
    await click("Assign");
    await office.getByRole("dialog").getByRole("radio", { name: "Ali" }).check();
    await press(office.getByRole("dialog"), "Assign");
    await expect(row).toContainText("Ali");
  }

  await test.step("the office accepts, and the pickup appears on Ali's phone", async () => {
    await office.goto("/partner/bookings/new");
    await click("Accept");
    await expect(row).toBeHidden();

    await travelTo("2027-01-12 10:30");
    await mobile.goto("/partner/stops");
    await expect(mobile.getByText("No stops for you today")).toBeVisible();
    await assignAli();
    await expect(card("Pickup", reference)).toContainText("Marina Gate 1");
  });

  await test.step("Ali collects with no signal, and the app is closed meanwhile", async () => {
    const pickup = card("Pickup", reference);
    await loseSignal();
    await press(pickup, "Start");
    await expect(pickup).toContainText("On the way");
    await mobile.reload();

    await travelTo("2027-01-12 10:55");
    await press(pickup, "Arrived");
    await press(pickup, "Collected");
    await press(dialog, "One bag more");
    await dialog.locator("[type=file]").setInputFiles("apps/partner/public/icon-512.png");
    await expect(dialog.getByRole("img", { name: "The photo that you took" })).toBeVisible();
    await expectAccessible(mobile);
    await press(dialog, "Collected 2 bags");
    await expect(mobile.getByText("4 updates are saved on this phone")).toBeVisible();
    expect((await laundry.read(order)).stage).toBe("confirmed");
  });

  await test.step("back in signal at 11:20, the taps count once, in order, at their own times", async () => {
    await travelTo("2027-01-12 11:20");
    await regainSignal();
    await expect(row).toContainText("Completed");
    const taps = (await laundry.history(order)).filter(({ actor }) => actor.name === "Ali");
    expect(taps.map(({ event, at }) => `${event} ${at.slice(11, 15)}`)).toEqual([
      "start_pickup 06:3",
      "arrive 06:5",
      "complete_pickup 06:5",
    ]);
    await office.goto(`/partner/orders/${order.id}`);
    await expect(office.getByRole("img", { name: "Pickup, photo by Ali" })).toHaveJSProperty(
      "naturalWidth",
      512,
    );
  });

  await test.step("the laundry is cleaned, and Ali delivers one bag fewer, with a reason", async () => {
    await office.goto("/partner/bookings/planned");
    await office.getByRole("tab", { name: "Laundry Picked-up" }).click();
    await click("Ready for Delivery");
    await press(office.getByRole("dialog"), "Ready for Delivery");
    // An open dialog hides every row by itself, and this one sends two requests before it closes.
    await expect(office.getByText(`${reference} is billed at AED 65.00`)).toBeVisible();
    await expect(row).toBeHidden();
    await travelTo("2027-01-14 12:00");
    await assignAli();

    const delivery = card("Delivery", reference);
    await expect(delivery).toContainText("AED 65.00 to collect");
    for (const name of ["Start", "Arrived", "Delivered"]) await press(delivery, name);
    await press(dialog, "One bag fewer");
    await dialog.getByRole("radio", { name: "Not paid" }).check();
    await press(dialog, "Delivered 1 bag");
    const reason = dialog.getByLabel("Why is the number of bags different?");
    await expect(reason).toBeFocused();
    await reason.fill("Folded into one");
    await press(dialog, "Delivered 1 bag");
  });

  await office.goto("/partner/bookings/delivery");
  await click("Confirm Delivery");
  await expect
    .poll(() => laundry.read(order))
    .toMatchObject({ stage: "delivered", flags: ["bag_count_differs"] });
});
