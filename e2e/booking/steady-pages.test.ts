import { fiveSteps } from "../support/five-steps.ts";
import { openStarted } from "../support/open-started.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible } from "../support/test.ts";
import { translate } from "../support/translator.ts";
import { test } from "../support/website.ts";

test("both flows book under a browser's translator, and the order page follows its order", async ({
  page,
  laundry,
}) => {
  const five = fiveSteps(page);
  await page.goto(laundry.url("/book"));
  await expect(five.summary).toBeVisible();
  await translate(page);
  await five.reachPayment();
  await five.radio("10%").check();
  await five.button("PAY NOW AED 81.50").click();
  await five.verify();
  await five.expectStep("Appointment Confirmed");

  await openStarted(page, laundry.url("/v2"));
  await translate(page);
  const seven = sevenSteps(page);
  await seven.reachSummary();
  await seven.confirmAndVerify();
  await seven.expectStep("Appointment Confirmed");

  const [order] = await laundry.orders();
  await page.goto(order.order_link);
  await translate(page);
  await expect(page.locator("h1 font").first()).toBeVisible();
  await laundry.act(order, { action: "reject", note: "Too far" });
  await expect(page.locator("font", { hasText: /cancelled/i }).first()).toBeVisible();
});

const nonsense = (route) => route.fulfill({ json: { success: true, data: {} } });

test("a crash offers a way on, with the draft kept or afresh", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.field("First name").fill("Noor");
  async function crash() {
    const dayWithoutSlots = { json: { success: true, data: { delivery: [{ available: true }] } } };
    await page.route("**/api/availability?*", (route) => route.fulfill(dayWithoutSlots), { times: 1 });
    await flow.button("Back").click();
    await flow.expectStep("Something went wrong");
  }

  await crash();
  await expectAccessible(page);
  await flow.button("Reload").click();
  await flow.button("Continue").click();
  await expect(flow.field("First name")).toHaveValue("Noor");

  await crash();
  await flow.button("Start again").click();
  await flow.expectStep("Select a service");
});

test("the order page offers a way on after a crash, and when its own file does not arrive", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  const order = await laundry.book();
  await page.route("**/order-page-*.js", (route) => route.abort());
  await page.route("**/tracking?*", nonsense);
  await page.goto(order.order_link);
  await flow.expectStep("Something went wrong");

  await page.unroute("**/order-page-*.js");
  await Promise.all([page.waitForResponse("**/tracking?*"), flow.button("Reload").click()]);
  await flow.expectStep("Something went wrong");

  await page.unroute("**/tracking?*");
  await flow.button("Reload").click();
  await expect(page.getByText(order.ref_no).first()).toBeVisible();
});

test("after a new release has removed its files, the page loads itself again with the draft", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.field("First name").fill("Noor");
  let released = true;
  page.on("request", (request) => {
    if (request.isNavigationRequest()) released = false;
  });
  await page.route("**/widget/assets/*", (route) =>
    released ? route.fulfill({ status: 404 }) : route.continue(),
  );

  await Promise.all([page.waitForEvent("load"), flow.button("Map Search").click()]);

  await expect(flow.field("First name")).toHaveValue("Noor");
});

test("a part that was lost to a bad signal waits for Retry, which brings it", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.route("**/later-steps-*.js", (route) => route.abort());
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await expect(page.getByRole("alert")).toContainText("We could not load this");

  await page.unrouteAll();
  await flow.button("Retry").click();

  await expect(flow.radio("Tomorrow")).toBeVisible();
});

test("a pop-up whose cart was emptied reopens at the services", async ({ page, laundry, publish }) => {
  const flow = sevenSteps(page.frameLocator("iframe"));
  const open = () => page.getByRole("button", { name: "Book a wash" }).click();
  await page.goto(
    publish(`<button data-hamper="popup" data-partner="${laundry.slug}" data-service="wash-fold">Book a wash</button>
      <script src="${laundry.origin}/embed.js"></script>`),
  );
  await open();
  await flow.choosePickup();
  await flow.button("Cart, 1 selected").click();
  await flow.button("Remove Wash & Fold").click();
  await flow.expectStep("Select a service");

  await page.reload();
  await open();

  await expect(flow.button("Cart, 0 selected")).toBeVisible();
  await flow.expectStep("Select a service");
});
