import { test as base } from "@playwright/test";
import { buildApp } from "../apps/api/src/app.ts";
import { setUpLink } from "../apps/api/src/identity/accounts/set-up.ts";
import { partnerNamed } from "../apps/api/src/identity/partners/partner.ts";
import { readConfig } from "../apps/api/src/platform/config/config.ts";
import { listen } from "../apps/api/src/server.ts";
import { createClock } from "../apps/api/src/testing/clock.ts";
import { freshInstallation } from "../apps/api/src/testing/installation.ts";
import { saveSettings } from "./support/settings.ts";
import { sevenSteps } from "./support/seven-steps.ts";
import { expect, expectAccessible, phone } from "./support/test.ts";
import { countIn } from "./support/tiles.ts";

const test = base.extend({
  /** An installation with nobody in it, on the Sunday night before Ramadan. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  empty: async ({}, use) => {
    const fresh = await freshInstallation();
    const clock = createClock("2027-02-07 21:00");
    const config = readConfig({ PORT: "0", DATABASE_URL: fresh.config.databaseUrl });
    const installation = { ...fresh, config, now: clock.now };
    const { id } = await partnerNamed(installation.db, undefined);
    const app = buildApp(installation);
    await listen(app, installation);
    await use({ clock, origin: config.origin, setUpLink: await setUpLink(installation, id) });
    const closed = app.close();
    app.server.closeAllConnections();
    await closed;
    await fresh.close();
  },
  baseURL: ({ empty }, use) => use(empty.origin),
});

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** 80 garments under three services. */
const priceList = [
  "Garment;Unit;Clean & Iron;Ironing only;Duvets & Bulky Items",
  "Carpet;sqm;12;8;14",
  ...numbers(79).map((n) => `Garment ${n};piece;${n + 10};${n + 5};${n + 20},50`),
];

/** AED 1,800 of work, of which 600 is paid. */
const openOrders = [
  "Ticket,Customer,Mobile,Received,Promised,Status,Items,Total,Paid",
  ...numbers(30).map(
    (n) =>
      `${4400 + n},Customer ${n},05011100${10 + n},2027-02-05,2027-02-09,${n % 2 ? "Ready" : "Washing"},5 shirts,60,20`,
  ),
];

test("an empty installation is set up on a Sunday night, and invoices a same-day order on Monday", async ({
  browser,
  context,
  page,
  empty,
}) => {
  test.slow();
  await context.clock.install({ time: empty.clock.now() });
  const dialog = page.getByRole("dialog").last();
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const open = (name) => page.getByRole("main").getByRole("link", { name, exact: true }).last().click();
  const read = async (path) => (await (await page.request.get(`/api${path}`)).json()).data;

  async function next(step) {
    await expectAccessible(page);
    await press(`Next: ${step}`);
  }

  async function importFile(lines, rows) {
    const file = { name: "old-system.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\r\n")) };
    await page.getByLabel("Choose an Excel or CSV file").setInputFiles(file);
    await press(`Import (${rows})`, dialog);
    await expect(dialog).toContainText(`Import finished. Added: ${rows}`);
    await page.keyboard.press("Escape");
  }

  async function moveTo(status) {
    await press("Change status");
    await page.getByRole("menuitem", { name: status, exact: true }).click();
  }

  await test.step("the owner signs up, and enters the business", async () => {
    await page.goto(empty.setUpLink);
    await page.getByLabel("First name").fill("Layla");
    await page.getByLabel("Email").fill("owner@example.com");
    await page.getByLabel("Password", { exact: true }).fill("a long pass phrase");
    await press("Create account");
    await page.getByRole("link", { name: "Start", exact: true }).click();

    await page.getByLabel("Tax registration number").fill("100 1234 5670 0003");
    await page.getByLabel("Address", { exact: true }).fill("Shop 4, Marina Walk, Dubai");
    await expect(page.getByRole("button", { name: "Next: Hours" })).toBeHidden();
    await saveSettings(page);
    await next("Hours");
  });

  await test.step("Ramadan's hours and two zones", async () => {
    await press("Add Ramadan");
    await saveSettings(page);
    await next("Areas");

    await open("Zones");
    for (const [name, fee, daysOff] of [
      ["Dubai", "10", []],
      ["Sharjah", "20", ["Mon", "Wed", "Fri", "Sat", "Sun"]],
    ]) {
      await press("Add a zone");
      await dialog.getByLabel("Name", { exact: true }).fill(name);
      for (const day of daysOff) await dialog.getByLabel(day, { exact: true }).uncheck();
      await dialog.getByLabel("Delivery fee").fill(fee);
      await dialog.getByLabel("Free delivery from").fill("75");
      await dialog.getByRole("checkbox", { name }).check();
      await press("Add zone", dialog);
      await expect(page.getByText(`${name} (all areas)`)).toBeVisible();
    }
    await next("Prices");
  });

  await test.step("240 prices, and same day", async () => {
    await press("Import");
    await importFile(priceList, 80);
    expect(await read("/price-list")).toHaveLength(11 + 240);

    await open("Express and same day");
    await page.getByRole("switch", { name: "Offer same-day delivery" }).click();
    await saveSettings(page);
    await next("People");
    await next("Practice order");
  });

  await test.step("a practice order is delivered and paid", async () => {
    const opened = context.waitForEvent("page");
    await open("Make a practice booking");
    const tab = await opened;
    await expect(tab.getByText("This is a practice booking.")).toBeVisible();
    const flow = sevenSteps(tab);
    await flow.add();
    await flow.field("Area").fill("Dubai Marina");
    await flow.field("Area").blur();
    await flow.choosePickup();
    await flow.chooseDelivery("+2 days", "10:00 AM - 11:00 AM");
    await flow.fillContact();
    await flow.button("Next").click();
    await flow.confirmAndVerify();
    await flow.expectStep("Appointment Confirmed");
    await tab.close();

    await open("H-1001");
    await moveTo("Delivered");
    await press("Mark as Delivered", dialog);
    await press("Record payment");
    await press("Record payment", dialog);
    await expect(page.getByRole("region", { name: "Payments and Credits" })).toContainText("AED 0.00");
    await page.keyboard.press("Escape");
    await next("Website");
    await expect(page.getByText("the snippet works only on this machine")).toBeVisible();
    await next("Going live");
  });

  await test.step("30 open orders, and the old system's last invoice", async () => {
    await press("Already in the shop");
    await page.getByRole("menuitem", { name: /^Import/ }).click();
    await importFile(openOrders, 30);
    await page.getByLabel("Tax Invoice: last number").fill("4820");
    await press("Save numbers");
    await expectAccessible(page);
    await press("Finish set-up");
    await expect(page.getByRole("region", { name: "Booking Breakdown" })).toBeVisible();
    await expect(page.getByText("Get your laundry ready")).toBeHidden();
  });

  await test.step("a customer books for Monday, back the same night", async () => {
    const customer = await browser.newPage({ viewport: phone });
    await customer.clock.install({ time: empty.clock.now() });
    await customer.goto(`${empty.origin}/v2/iframe`);
    const flow = sevenSteps(customer);
    await flow.add("Clean & Iron");
    await flow.field("Area").fill("Dubai Marina");
    await flow.field("Area").blur();
    await flow.choosePickup("Tomorrow", "09:00–10:00");
    await flow.chooseDelivery("Same day", "9:00 PM - 10:00 PM");
    await flow.fillContact({ name: "Mariam" });
    await flow.button("Next").click();
    await flow.confirmAndVerify();
    await flow.expectStep("Appointment Confirmed");
    await customer.close();
  });

  await test.step("it is counted, delivered and invoiced", async () => {
    empty.clock.set("2027-02-08 21:30");
    await context.clock.setSystemTime(empty.clock.now());
    const [order] = await read("/orders");
    await page.goto(`/partner/orders/${order.id}`);
    await moveTo("Picked Up");
    await press("Itemise");
    await countIn(dialog, "7.5 carpet");
    await press("Save bill", dialog);
    await moveTo("Delivered");
    await press("Mark as Delivered", dialog);

    await page.goto(await page.getByRole("link", { name: "Tax Invoice INV-004821" }).getAttribute("href"));
    await expect(page.getByRole("row", { name: "Carpet" })).toContainText(/7\.5 m².*90\.00/s);
    await expect(page.getByRole("row", { name: "Same day" })).toContainText("90.00");
    await expect(page.getByRole("row", { name: "VAT at 5%" })).toContainText("8.57");
  });

  await test.step("the practice order is in no figure, and can be deleted", async () => {
    await page.goto("/partner");
    await expect(page.getByRole("region", { name: "Booking Breakdown" }).getByRole("link")).toHaveText([
      "Revenue: AED 180",
      "Jobs Accepted1",
      "Jobs Delivered1",
    ]);
    expect(await read("/orders/counts")).toMatchObject({ total: 31, delivered: 1 });
    expect(await read("/invoices")).toMatchObject([{ number: "INV-004821", totalFils: 18_000 }]);
    expect(await read("/reports/cash-up?date=2027-02-07")).toEqual([]);

    await page.goto("/partner/bookings/all");
    await press("Delete H-1001");
    await press("Delete", dialog);
    await expect(page.getByText("H-1001 is deleted")).toBeVisible();
    expect(await read("/practice-orders")).toEqual([]);
  });
});
