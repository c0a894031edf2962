import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/demo.ts";
import { dashboardScreens, tourDemo } from "../support/screens.ts";
import { expectAccessible, phone } from "../support/test.ts";

// The other tests check their screens in English and light, so this one takes the opposite.
const look = { lang: "ar", colorScheme: "dark", viewport: phone };

test("the tour lists every route of the dashboard", () => {
  const tree = readFileSync(new URL("../../apps/partner/src/route-tree.gen.ts", import.meta.url), "utf8");
  const [routes] = /interface FileRoutesByTo \{[^}]+/.exec(tree);
  const paths = [...routes.matchAll(/'(.+?)':/g)].map(([, path]) => path);

  expect(paths).toContain("/bookings/all");
  const toured = Object.values(dashboardScreens).flat();
  const isToured = (path) =>
    toured.some((address) => address.replace(/(?<=get-ready\/).+/, "$step") === path);
  expect(paths.filter((path) => !isToured(path))).toEqual([]);
});

test("every screen of the demo meets WCAG 2.2 AA, narrow and dark in Arabic", async ({ browser, demo }) => {
  test.setTimeout(600_000);
  const faults = [];
  browser.on("context", (context) => context.on("weberror", (error) => faults.push(error.error().stack)));

  await tourDemo(browser, demo.origin, look, async (page, address) => {
    await expect(page.locator("html")).toHaveAttribute("lang", look.lang);
    // The chat bar floats over whatever an order's length puts beneath it, and axe takes a half-covered button for small.
    if (address.includes("/o/")) await page.setViewportSize({ ...phone, height: 4000 });
    await expectAccessible(page).catch(({ message }) => faults.push(`${address}\n${message}`));
  });

  expect(faults).toEqual([]);
});
