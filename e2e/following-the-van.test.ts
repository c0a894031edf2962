import { dataOf } from "../apps/api/src/testing/client.ts";
import { startMapServer } from "../apps/api/src/testing/map-server.ts";
import { givePickups } from "./support/round.ts";
import { expect, expectAccessible, phone, test as withLaundry } from "./support/test.ts";

const test = withLaundry.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  laundryOptions: async ({}, use) => {
    const tiles = await startMapServer();
    await use({ at: "2027-01-11 06:00", env: tiles.env });
    await tiles.close();
  },
});

test("a customer counts down the stops before them, and sees the van only when they are next", async ({
  laundry,
  openAs,
}) => {
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const [first, second, third, ours] = await givePickups(laundry, ali, [2, 4, 6, 10]);
  const seenAt = (lat) =>
    dataOf(ali.put("/api/van/position", { lat, lng: 55.2, accuracyMetres: 10, ageMs: 0 }));
  laundry.clock.set("2027-01-11 09:00");
  await laundry.advance(first, "pickup_started");
  await seenAt(25.11);
  const page = await openAs(null, { viewport: phone });
  const map = page.getByRole("img", { name: "Map of your driver's van" });

  await page.goto(ours.order_link);
  await expect(page.getByText("3 stops before you")).toBeVisible();
  await expect(page.getByText(/Expected around \d\d:\d\d/)).toBeVisible();

  for (const order of [first, second]) await laundry.advance(order, "picked_up");
  await expect(page.getByText("1 stop before you")).toBeVisible();
  await laundry.advance(third, "picked_up");
  await expect(page.getByText("You're next")).toBeVisible();
  await expect(map).toBeHidden();

  laundry.clock.set("2027-01-11 11:58");
  await laundry.advance(ours, "pickup_started");
  await seenAt(25.17);
  await expect(map).toBeVisible();
  await expect(page.getByText("Van seen just now")).toBeVisible();
  await expect(page.getByText("That is later than your slot")).toBeVisible();
  await expectAccessible(page);

  await page.route("**/tracking*", (route) => route.abort());
  await page.clock.fastForward("02:00");
  await expect(page.getByText("Van seen 2 minutes ago")).toBeVisible();
  await page.clock.fastForward("04:00");
  await expect(map).toBeHidden();
});
