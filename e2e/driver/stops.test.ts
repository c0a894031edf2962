import { driverOn } from "../support/driver.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test("a driver's mistakes, lost answers and the office's changes all end up right", async ({
  laundry,
  openAs,
}) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const orders = [];
  for (const customerDetails of [{ comments: "Ring twice, the baby sleeps" }, { firstName: "مريم" }]) {
    const order = await laundry.book({ customerDetails, pickupDetails: { date: "Today" } });
    orders.push(await laundry.advance(order, "pickup_dispatched", ali));
  }
  const page = await openAs(ali, { viewport: phone });
  const { card, press, dialog, loseSignal, regainSignal } = driverOn(page);
  const [first, second] = orders.map((order) => card("Pickup", order.ref_no));
  const events = async (order) => (await laundry.history(order)).slice(4).map(({ event }) => event);

  await page.goto("/partner");
  await expect(first).toContainText("Today 10:00–11:00");
  await expect(first).toContainText("Ring twice, the baby sleeps");
  await expect(first.getByRole("link", { name: "Call" })).toHaveAttribute("href", "tel:+971501234567");
  await expect(first.getByRole("link", { name: "Navigate" })).toHaveAttribute("href", /Marina\+Gate\+1/);
  await expectAccessible(page);

  await test.step("the page can be installed", async () => {
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons, display } = JSON.parse(data);
    expect(display).toBe("standalone");
    for (const { src } of icons)
      expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  });

  await test.step("a tap whose answer is lost counts once", async () => {
    const lost = await loseAnswer(page, "/api/taps");
    await press(first, "Start");
    await press(first, "Arrived");
    await expect.poll(() => events(orders[0])).toEqual(["start_pickup", "arrive"]);
    expect(lost.answer).toMatchObject({ success: true });
  });

  await test.step("Couldn't complete needs a reason, and can be undone", async () => {
    await press(first, "Couldn't complete");
    await dialog.getByRole("radio", { name: "Something else" }).check();
    await press(dialog, "Tell the office");
    await expect(dialog.getByLabel("Details")).toHaveAttribute("aria-invalid", "true");
    await dialog.getByRole("radio", { name: "Nobody answered" }).check();
    await expectAccessible(page);
    await press(dialog, "Tell the office");
    await expect.poll(async () => (await laundry.history(orders[0])).at(-1).note).toBe("Nobody answered");
    await press(first, "Undo");
    await expect.poll(async () => (await laundry.read(orders[0])).stage).toBe("pickup_started");
    await expect(first).toHaveCount(1);
  });

  await test.step("a pickup that was cancelled out of signal goes to the office", async () => {
    await loseSignal();
    await laundry.act(orders[1], { action: "cancel", note: "Travelling" });
    for (const name of ["Start", "Arrived", "Collected"]) await press(second, name);
    await press(dialog, "Collected 1 bag");
    await press(page, "Menu");
    await page.getByRole("menuitem", { name: "Sign Out" }).click();
    await expect(page.getByText("Please find a signal first")).toBeVisible();

    await regainSignal();
    await expect(page.getByRole("alert")).toContainText("“Collected 1 bag” went to the office");
    expect((await laundry.read(orders[1])).flags).toEqual(["items_to_return", "driver_conflict"]);
    await expectAccessible(page);
    await press(page, "Got it");
    await expect(page.getByRole("alert")).toBeHidden();
  });

  await press(page, "Menu");
  await page.getByRole("menuitem", { name: "Sign Out" }).click();
  await expect(page).toHaveURL(/sign-in/);
});
