import { startMapServer } from "../../apps/api/src/testing/map-server.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, phone, test as withLaundry } from "../support/test.ts";

const test = withLaundry.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  laundryOptions: async ({}, use) => {
    const tiles = await startMapServer();
    tiles.down = true;
    await use({ env: tiles.env });
    await tiles.close();
  },
});

test("the office sets up its shop, moves a stop, is told the plan is stale, and applies a fresh one", async ({
  office,
  laundry,
  openAs,
}) => {
  await laundry.hire("technician", { firstName: "Ali" });
  const bilal = await laundry.hire("technician", { firstName: "Bilal" });
  const accept = async (area, time) =>
    laundry.act(
      await laundry.book({ pickupDetails: { date: "Today", time }, address: { street: "Villa 7", area } }),
      "accept",
    );
  const marina = await accept("Dubai Marina", "10:00-11:00");
  const deira = await accept("Deira", "14:00-15:00");
  const lost = await accept("Behind the mosque", "14:00-15:00");

  await office.goto("/partner/bookings/today");
  await office.getByRole("link", { name: "Route Optimizer" }).click();
  await office.getByRole("link", { name: "Shop and shifts" }).click();
  await office.getByLabel("Start from an area").selectOption({ label: "Business Bay, Dubai" });
  await office.getByRole("group", { name: "Bilal" }).getByLabel("Starts").selectOption("13:00");
  await expectAccessible(office);
  await saveSettings(office);
  await office.goBack();

  await expect(office.getByRole("list", { name: "Route of Ali" })).toContainText(marina.ref_no);
  await expect(office.getByRole("list", { name: "Not on a route (1)" })).toContainText("needs a pin");
  await expect(office.getByRole("region", { name: "Map of the routes" })).toContainText("Shop");
  await expectAccessible(office);
  await office.getByRole("button", { name: `Move or pin ${deira.ref_no}` }).click();
  await office.getByRole("menuitem", { name: "Move to Bilal" }).click();

  await laundry.act(lost, { action: "cancel", note: "Could not be found" });
  await expect(office.getByText("The day has changed since this plan was made")).toBeVisible();
  await expect(office.getByRole("button", { name: "Apply routes" })).toBeDisabled();
  await office.getByRole("button", { name: "Plan again", exact: true }).click();
  await office.getByRole("button", { name: "Apply routes" }).click();

  await expect(office.getByRole("row").filter({ hasText: deira.ref_no })).toContainText("Bilal");
  const driver = await openAs(bilal, { viewport: phone });
  await driver.goto("/partner/stops");
  await expect(driver.getByRole("article")).toContainText("Expected around 14:00");
  const customer = await openAs(null, { viewport: phone });
  await customer.goto(marina.order_link);
  await expect(customer.getByText("Expected around 10:00")).toBeVisible();
});
