import { dataOf } from "../apps/api/src/testing/client.ts";
import { startMapServer } from "../apps/api/src/testing/map-server.ts";
import { fiveSteps } from "./support/five-steps.ts";
import { expect, test as withLaundry } from "./support/test.ts";

const test = withLaundry.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  laundryOptions: async ({}, use) => {
    const tiles = await startMapServer();
    const MAP_ATTRIBUTION = "<b>Maps</b> by [Tiles & Co](https://tiles.example/terms), © OpenStreetMap";
    await use({ env: { ...tiles.env, MAP_ATTRIBUTION } });
    await tiles.close();
  },
});

async function expectAttribution(page) {
  const link = (name) => page.getByRole("link", { name });
  await expect(page.getByText("<b>Maps</b> by")).toBeVisible();
  await expect(link("Tiles & Co")).toHaveAttribute("href", "https://tiles.example/terms");
  await expect(link("OpenStreetMap")).toHaveAttribute("href", "https://www.openstreetmap.org/copyright");
  await expect(link("OpenStreetMap")).toHaveAttribute("target", "_blank");
}

test("the customer's map and the planner's link their sources, and show markup as text", async ({
  office,
  laundry,
}) => {
  await office.goto(laundry.url("/book"));
  await fiveSteps(office).button("Map Search").click();
  await expectAttribution(office);

  await laundry.hire("technician");
  await dataOf(laundry.owner.patch("/api/planner/settings", { shop: { lat: 25.1, lng: 55.2 } }));
  await laundry.act(await laundry.book({ pickupDetails: { date: "Today" } }), "accept");
  await office.goto("/partner/bookings/routes");
  await expectAttribution(office);
});
