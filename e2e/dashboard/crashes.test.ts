import { expect, expectAccessible, phone, test } from "../support/test.ts";
import { translate } from "../support/translator.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const crashed = (within) => within.getByText("Something went wrong here");

/** Makes every formatted amount, and so whatever shows one, throw. */
async function breakFigures(page) {
  await page.evaluate(() => {
    const methods = Object.getOwnPropertyDescriptors(Number.prototype);
    const format = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, "format");
    const fail = () => {
      throw new TypeError("Broken on purpose");
    };
    Object.assign(Number.prototype, { toFixed: fail, toLocaleString: fail });
    Object.defineProperty(Intl.NumberFormat.prototype, "format", { get: fail });
    window.mend = () => {
      Object.defineProperties(Number.prototype, methods);
      Object.defineProperty(Intl.NumberFormat.prototype, "format", format);
    };
  });
  return () => page.evaluate(() => window.mend());
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("request", (request) => request.isNavigationRequest() && loads.count++);
  return loads;
}

test("a crash in a panel leaves the page, and Retry brings back what was typed", async ({ office }) => {
  await office.goto("/partner/help?order=new");
  const panel = office.getByRole("dialog", { name: "New order" });
  await panel.getByLabel("First Name").fill("Layla");
  const mend = await breakFigures(office);
  await panel.getByLabel("Clean & Iron").click();
  await expect(crashed(panel)).toBeVisible();
  await button(panel, "Retry").click();
  await expect(button(panel, "Discard draft")).toBeVisible();
  await mend();
  await expectAccessible(office);

  await button(panel, "Retry").click();

  await expect(panel.getByLabel("First Name")).toHaveValue("Layla");
});

test("a crash in a dialog stays inside it, and keeps the count", async ({ office, laundry }) => {
  const order = await laundry.advance(await laundry.book(), "picked_up");
  const dialog = office.getByRole("dialog", { name: "Itemise" });
  const name = dialog.locator("[name$='.name']");
  await office.goto(`/partner/orders/${order.id}`);
  await button(office, "Itemise").click();
  await button(dialog, "Other item").click();
  await name.fill("Silk scarf");
  const mend = await breakFigures(office);
  await name.press("s");
  await expect(crashed(dialog)).toBeVisible();
  await mend();
  await button(dialog, "Retry").click();
  await expect(name).toHaveValue(/^Silk scarf/);
});

test("a crash in a page leaves the sidebar, and Retry shows the page", async ({ office, laundry }) => {
  const order = await laundry.book();
  await office.goto("/partner/help");
  const mend = await breakFigures(office);
  await office.getByRole("link", { name: "All Jobs" }).click();
  await expect(crashed(office.getByRole("main"))).toBeVisible();
  await mend();
  await button(office, "Retry").click();
  await expect(office.getByRole("link", { name: order.ref_no })).toBeVisible();
});

test("a crash on a driver's phone has a way on that needs no signal", async ({ laundry, openAs }) => {
  const technician = await laundry.hire("technician");
  const order = await laundry.advance(await laundry.book(), "out_for_delivery", technician);
  laundry.clock.set(`${order.delivery_date} 09:00`);
  const page = await openAs(technician, { viewport: phone });
  await page.goto("/partner/stops");
  await expect(button(page, "Arrived")).toBeVisible();
  await page.route("**/api/**", (route) => route.abort());
  const mend = await breakFigures(page);
  await page.clock.fastForward("02:00");
  await expect(crashed(page)).toBeVisible();
  await mend();
  await button(page, "Retry").click();
  await expect(page.getByRole("article", { name: order.ref_no })).toBeVisible();
});

test("a tab that is older than the server reloads once, with its draft", async ({ office }) => {
  // The old release's first script has another address, and its other parts are gone.
  const serveOldPage = async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(type="module"[^>]* src="[^"]+)/, "$1?old");
    await route.fulfill({ response, body });
  };
  await office.route("**/partner/help", serveOldPage);
  await office.goto("/partner/help");
  await office.getByLabel("Subject").fill("Printer");
  const loads = countLoads(office);
  await office.route("**/assets/*", (route) =>
    loads.count ? route.continue() : route.fulfill({ status: 404 }),
  );

  await button(office, "New order").click();

  await expect(office.getByLabel("First Name")).toBeVisible();
  await expect(office.getByLabel("Subject")).toHaveValue("Printer");
  expect(loads.count).toBe(1);
});

test("a part that cannot load offline says so, and reloads only once the server answers", async ({
  office,
}) => {
  await office.goto("/partner/help");
  await office.getByLabel("Subject").fill("Printer");
  const loads = countLoads(office);
  await office.context().setOffline(true);
  await office.getByRole("link", { name: "All Jobs" }).click();
  await expect(office.getByText("This part of the dashboard did not load")).toBeVisible();
  await button(office, "Retry").click();
  await expect(office.getByText("We could not reach the server")).toBeVisible();
  expect(loads.count).toBe(0);

  await office.context().setOffline(false);
  await button(office, "Retry").click();

  await expect(office.getByRole("heading", { name: "All Jobs" })).toBeVisible();
  await office.goBack();
  await expect(office.getByLabel("Subject")).toHaveValue("Printer");
});

test("under a translator an order is booked, and figures keep changing", async ({ office }) => {
  await office.goto("/partner/bookings/new?order=new");
  const estimate = office.locator("p", { hasText: "Estimate:" }).locator("> font");
  await office.getByLabel("Phone", { exact: true }).fill("058 765 4321");
  await translate(office);
  await expect(estimate).toHaveText("Estimate: AED 0.00");
  await office.getByLabel("First Name").fill("Layla");
  await office.getByLabel("Clean & Iron").check();
  await expect(estimate).toHaveText("Estimate: AED 4.00");
  await office.getByLabel("Ironing only").check();
  await expect(estimate).toHaveText("Estimate: AED 11.00");
  await office.getByLabel("Pickup time").selectOption("11:00-12:00");
  await button(office, "Book order").click();

  const panel = office.getByRole("dialog", { name: /^Order H-/ });
  await panel.getByLabel("Note", { exact: true }).fill("Ring twice");
  await button(panel, "Add note").click();
  await expect(panel.getByRole("listitem").getByText("Ring twice")).toBeVisible();
  await button(panel, "Close").click();
  await office.getByRole("link", { name: "All Jobs" }).click();
  await expect(office.getByRole("row", { name: "Layla" })).toContainText("11.00");
});
