import { dataOf } from "../../apps/api/src/testing/client.ts";
import { startMapServer } from "../../apps/api/src/testing/map-server.ts";
import { expect, test as withLaundry } from "./test.ts";

/** A laundry whose map's tiles come from a stand-in that is down. */
export const test = withLaundry.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  laundryOptions: async ({}, use) => {
    const tiles = await startMapServer();
    tiles.down = true;
    await use({ env: tiles.env });
    await tiles.close();
  },
});

const shop = { lat: 25.1, lng: 55.2 };

/** Sets the shop, and returns a way to accept a pickup today, so many steps of 1.1 km north and east of it. */
export async function withShop(laundry) {
  await dataOf(laundry.owner.patch("/api/planner/settings", { shop }));
  return async (north, east, time) => {
    const location = { lat: shop.lat + north / 100, lng: shop.lng + east / 100 };
    const booking = {
      pickupDetails: { date: "Today", time },
      address: { street: `Villa ${north}/${east}`, location },
    };
    return laundry.act(await laundry.book(booking, laundry.integrator), "accept");
  };
}

/** Drives the office's planner. */
export function plannerOn(page) {
  const timeline = page.getByRole("region", { name: "Timeline" });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    press,
    timeline,
    chip: ({ ref_no }) => timeline.getByRole("button", { name: ref_no }),
    row: (name) => timeline.getByRole("group", { name }),
    routeOf: (name) => page.getByRole("list", { name: `Route of ${name}` }).getByRole("link"),
    cost: page.getByRole("status").filter({ hasText: "Pickup H-" }),
    async planDay() {
      await page.goto("/partner/bookings/routes");
      await press("Plan the day");
      await press("Apply routes");
      await expect(page.getByRole("button", { name: "Improve", exact: true })).toBeVisible();
    },
  };
}
