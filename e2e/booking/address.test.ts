import { dataOf } from "../../apps/api/src/testing/client.ts";
import { startMapServer } from "../../apps/api/src/testing/map-server.ts";
import { fiveSteps } from "../support/five-steps.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { standIn } from "../support/stand-in.ts";
import { test as base, expect, expectAccessible } from "../support/test.ts";

const test = base.extend({
  maps: standIn(startMapServer),
  laundryOptions: ({ maps }, use) => use({ env: maps.env }),
});

test("a pin dropped on the map, within the UAE, fills in the address and reaches the order", async ({
  page,
  laundry,
  maps,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.fillContact();
  await flow.field("Street or building").clear();
  expect(maps.asked.join()).not.toContain("/tiles/");

  await flow.button("Map Search").click();
  await expect(page.getByText("© OpenStreetMap contributors")).toBeVisible();
  await expect.poll(() => maps.asked.join()).toContain("/tiles/");
  await expect(flow.button("Use this location")).toBeDisabled();
  await page.context().grantPermissions(["geolocation"]);
  await page.context().setGeolocation({ latitude: 51.5, longitude: -0.12 });
  await flow.button("Locate me").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("That pin is outside the UAE");
  await expect(flow.button("Use this location")).toBeDisabled();
  await page.keyboard.press("Escape");

  await flow.button("Map Search").click();
  await page.getByRole("region", { name: "Map." }).click({ position: { x: 200, y: 200 } });
  await expectAccessible(page);
  await flow.button("Use this location").click();

  await expect(flow.field("Street or building")).toHaveValue("Marina Gate 1, Al Marsa Street");
  await flow.button("Next").click();
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");
  const [{ address }] = await laundry.orders();
  expect(address.location).toEqual({ lat: expect.closeTo(25.08, 1), lng: expect.closeTo(55.13, 1) });
});

test("a building is chosen by keyboard, and typing still works when the map's servers do not", async ({
  page,
  laundry,
  maps,
}) => {
  const flow = fiveSteps(page);
  const street = flow.field("Street or building");
  await page.goto(laundry.url("/book"));

  await street.pressSequentially("burj kh");
  await expect(page.getByRole("option", { name: "Burj Khalifa, 1 Boulevard" })).toBeVisible();
  await expectAccessible(page);
  await street.press("ArrowUp");
  await street.press("Enter");
  await expect(flow.summary).toContainText("Burj Khalifa, 1 Boulevard, Downtown Dubai");
  await expect(page.getByText("Pinned on the map")).toBeVisible();

  maps.down = true;
  await flow.button("Map Search").click();
  await flow.expectError("The map could not load");
  await expect(flow.button("Use this location")).toBeDisabled();
  await flow.button("Close").click();
  await street.fill("Villa 12, deira");
  await page.getByRole("option", { name: "Villa 12 Deira" }).click();
  await expect(flow.summary).toContainText("Villa 12, Deira, Dubai");
  await expect(page.getByText("Pinned on the map")).toBeHidden();
});

test("the home page shows prices, hours and areas, and an area switched off is refused at once", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await dataOf(laundry.owner.patch("/api/areas", { served: { "dubai-deira": false } }));
  await dataOf(laundry.owner.patch("/api/settings", { closedDates: ["2027-01-14"] }));
  await page.goto(laundry.url("/"));

  await expect(page.getByRole("listitem").filter({ hasText: "Sneakers" })).toContainText(
    "AED 89 per item6 day service",
  );
  await expect(page.getByText("Thu 14 Jan").locator("..")).toContainText("Closed");
  await expect(page.getByRole("link", { name: "regular pickup" })).toHaveAttribute(
    "href",
    `/book?partner=${laundry.slug}`,
  );
  await flow.field("Find your area").fill("deira");
  await expect(page.getByText("Deira, Dubai Not yet")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Book Ironing only" }).click();
  await flow.choosePickup();
  await flow.chooseDelivery("+3 days");
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("Ironing onlyAED 7.00");
  await flow.fillContact({ area: "Deira" });
  await expect(page.getByRole("alert")).toHaveText("Sorry, we do not serve Deira yet");
  await expect(flow.button("Next")).toBeDisabled();
});

test("five steps confirm no location until its area is given, and none whose pin is not served", async ({
  page,
  laundry,
}) => {
  const flow = fiveSteps(page);
  const confirmed = page.getByText("Location confirmed");
  const areas = await dataOf(laundry.customer.get("/api/areas"));
  const served = Object.fromEntries(areas.map(({ id, emirate }) => [id, emirate === "dubai"]));
  await dataOf(laundry.owner.patch("/api/areas", { served }));
  await page.goto(laundry.url("/book"));

  await flow.field("Street or building").fill("Yas Mall, Yas Island");
  await expect(page.getByText("Please choose your area")).toBeVisible();
  await expect(confirmed).toBeHidden();
  await flow.field("Area").fill("Dubai Marina");
  await flow.field("Details").focus();
  await expect(confirmed).toBeVisible();

  await page.context().grantPermissions(["geolocation"]);
  await page.context().setGeolocation({ latitude: 24.49, longitude: 54.605 });
  await flow.button("Map Search").click();
  await flow.button("Locate me").click();
  await flow.expectError("that pin is near Yas Island, Abu Dhabi");
  await expect(flow.button("Use this location")).toBeDisabled();
});

test("on a phone, both flows' street suggestions are clear of the action bar", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  async function expectLastInReach() {
    await flow.field("Street or building").pressSequentially("al bar");
    const last = page.getByRole("option").last();
    await expect(last).toBeInViewport({ ratio: 1 });
    const isOnTop = (option) => {
      const { x, bottom } = option.getBoundingClientRect();
      return option.contains(document.elementFromPoint(x + 20, bottom - 4));
    };
    await expect.poll(() => last.evaluate(isOnTop)).toBe(true);
  }
  await page.setViewportSize({ width: 375, height: 650 });
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await expectLastInReach();

  await page.setViewportSize({ width: 375, height: 480 });
  await page.goto(laundry.url("/book"));
  await expectLastInReach();
});
