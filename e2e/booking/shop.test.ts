import { dataOf } from "../../apps/api/src/testing/client.ts";
import { mixedPrices } from "../../apps/api/src/testing/prices.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { slowDoubleClick } from "../support/mishaps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const contacts = { helpPhone: "+971 4 123 4567", bookingEmail: "bookings@marinalaundry.example" };
test.use({
  laundryOptions: { settings: { priceList: mixedPrices, ...contacts } },
  viewport: { width: 320, height: 650 },
});

const press = (within, name) => within.getByRole("button", { name }).click();

test("garments counted in a card are booked for the earliest slots, and the order can be tracked", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  const card = flow.card("Clean & Iron");
  const estimate = page.getByText("Estimated total").locator("..");
  await page.goto(laundry.url("/v2/iframe"));

  await test.step("a list that fails is tried again, and searched", async () => {
    await page.route("**/api/price-list*", (route) => route.abort());
    await press(card, "Show more");
    await expect(card.getByRole("alert")).toBeVisible();
    await page.unroute("**/api/price-list*");
    await press(card, "Retry");
    await expect(card.getByRole("listitem").filter({ hasText: "AED" })).toHaveCount(3);
    await card.getByRole("searchbox").fill("carpet");
    await expect(card.getByRole("status")).toContainText("Look under Duvets & Bulky Items");
    await card.getByRole("searchbox").fill("قميص");
  });

  await test.step("the service comes and goes with its count, and a slip changes nothing", async () => {
    await press(card, "One more: Shirt");
    await expect(card.getByRole("button", { name: "ADDED" })).toBeVisible();
    await press(card, "Show less");
    await press(card, "Show more");
    await press(card, "One fewer: Shirt");
    await expect(page.getByText("No services selected")).toBeVisible();
    await card.getByRole("button", { name: "One more: Shirt" }).dblclick();
    await card.getByLabel("Shirt (Clean & Iron), count").fill("2r");
    await expect(card.getByRole("alert")).toContainText("Shirt (Clean & Iron)");
    await expect(estimate).toHaveText("Estimated total AED 20.00");
    await expectAccessible(page);
    await card.getByLabel("Shirt (Clean & Iron), count").fill("3");
    await press(page, "Cart, 1 selected");
    await expect(page.getByText("Shirt × 3")).toBeVisible();
    await page.keyboard.press("Escape");
  });

  await test.step("a price that has changed since is told, and is in the estimate", async () => {
    await dataOf(
      laundry.owner.patch("/api/settings", { priceList: [{ ...mixedPrices[0], priceFils: 1200 }] }),
    );
    await press(flow.card("Wash & Fold"), "Show more");
    await expect(flow.card("Wash & Fold")).toContainText("There is nothing to count for this service.");
    await expect(page.getByRole("alert")).toContainText("Shirt (Clean & Iron) is now AED 12 each");
    await expect(card.getByRole("listitem").filter({ hasText: "AED" })).toContainText("AED 12 each");
    await press(page, "Continue");
  });

  await test.step("the earliest is chosen only by a press, with its price in sight", async () => {
    await expect(page.getByRole("button", { name: "Earliest" })).toHaveAttribute("aria-pressed", "false");
    await expect(flow.button("Continue")).toBeHidden();
    await press(page, "Earliest");
    await expect(flow.radio("10:00–11:00")).toBeChecked();
    await press(page, "Continue");
    await press(page, "Earliest Express +50% surcharge Tomorrow");
    await expect(page.getByText("AED 36.00 becomes AED 54.00")).toBeVisible();
    await expectAccessible(page);
    await press(page, "Continue");
  });

  await test.step("an error that is scrolled away stands by the button", async () => {
    await flow.fillContact({ phone: "123" });
    await page.getByLabel("Comments").click();
    const reminder = page.getByRole("button", { name: "Please enter a valid phone number" });
    await expect(reminder).toBeInViewport({ ratio: 1 });
    await expect(flow.button("Next")).toBeInViewport({ ratio: 1 });
    await reminder.click();
    await expect(flow.field("Phone number")).toBeFocused();
    await expect(reminder).toBeHidden();
    await flow.fillContact();
    await flow.button("Next").click();
  });

  await flow.confirmAndVerify();
  await expect(page.getByRole("region", { name: "What happens next" })).toContainText("Today 10:00–11:00");
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Track order" }).click();
  await expect((await opened).getByText("We have your booking")).toBeVisible();
  expect(await laundry.orders()).toMatchObject([
    { total_amount: 36, express: true, counted_by_customer: true },
  ]);
});

test("in five steps, a card's count is the list's, and goes with its service", async ({ page, laundry }) => {
  const flow = fiveSteps(page);
  const card = flow.card("Duvets & Bulky Items");
  const estimate = page.locator(".running-estimate");
  await page.goto(laundry.url("/book"));
  await flow.field("Street or building").fill("Marina Gate 1");
  await flow.field("Street or building").press("Enter");
  await flow.fillSchedule();
  await flow.next();

  await press(card, "Show more");
  await card.getByLabel("square metres").fill("7,5");
  await expect(estimate).toHaveText("Estimated total AED 165.00");
  await expect(page.getByRole("alert")).toContainText("Duvets & Bulky Items");
  await expect(page.getByRole("alert")).toBeInViewport();
  await press(page, "Change your count");
  await page.getByRole("dialog").getByRole("searchbox").fill("carpet");
  await page.getByRole("dialog").getByLabel("square metres").fill("2");
  await press(page, "Done");
  await expect(card.getByLabel("square metres")).toHaveValue("2");

  await flow.add("Duvets & Bulky Items");
  await expect(card.getByLabel("square metres")).toHaveValue("");
  await expect(estimate).toHaveText("Estimated total AED 75.00");
});

test("the keyboard goes on into more prices, and a double tap presses nothing on the next step", async ({
  page,
  laundry,
}) => {
  const priceList = Array.from({ length: 7 }, (_, place) => ({
    ...mixedPrices[0],
    id: `shirt-${place}`,
    name: `Shirt ${place}`,
  }));
  await dataOf(laundry.owner.patch("/api/settings", { priceList }));
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));

  await press(flow.card("Clean & Iron"), "Show more");
  await flow.button("More prices (1)").press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "One fewer: Shirt 6" })).toBeFocused();

  await page.reload();
  const add = flow.card("Wash & Fold").getByRole("button", { name: "ADD" });
  await slowDoubleClick(add, () => expect(flow.radio("Tomorrow")).toBeAttached());
  await expect(flow.radio("Collect from me in person")).toBeChecked();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.fillContact();
  await slowDoubleClick(flow.button("Next"), () => flow.expectStep("Order Summary"));
  await flow.button("Back").click();
  await flow.expectStep("Your Information");
});

test("the logo moves nothing as it loads, and the footer takes one line", async ({ page, laundry }) => {
  const wordmark = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 60 } });
  await dataOf(laundry.owner.put("/api/settings/logo", wordmark, { "content-type": "image/png" }));

  for (const lang of ["en", "ar"]) {
    const asked = new Promise((resolve) => page.route("**/logos/*", resolve));
    await page.goto(`${laundry.url("/v2/iframe")}&lang=${lang}`, { waitUntil: "domcontentloaded" });
    const boxes = () =>
      Promise.all(["h1", ".cart", ".step-body"].map((part) => page.locator(part).boundingBox()));
    await expect(page.locator(".step-header")).toHaveCSS("display", "grid");
    const before = await boxes();
    await (await asked).continue();
    await expect(page.getByRole("img")).toHaveJSProperty("naturalWidth", 300);
    expect(await boxes()).toEqual(before);

    const footer = page.locator("footer");
    expect((await footer.boundingBox()).height).toBeLessThan(40);
    await expect(footer.getByText(contacts.helpPhone)).toBeInViewport({ ratio: 1 });
    await expect(footer.getByRole("link", { name: contacts.bookingEmail })).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 480, height: 650 });
    await expect(footer.getByText(contacts.bookingEmail)).toBeInViewport({ ratio: 0.99 });
    await page.setViewportSize({ width: 320, height: 650 });
  }
});
