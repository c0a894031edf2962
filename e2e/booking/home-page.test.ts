import { samplePriceList } from "../../apps/api/src/demo/sample-prices.ts";
import { sampleTerms } from "../../apps/api/src/demo/sample-terms.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { setZones } from "../../apps/api/src/testing/zones.ts";
import { enlargeText, expectNothingClipped } from "../support/large-text.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const contacts = {
  helpPhone: "04 321 0000",
  whatsappPhone: "0501234567",
  shopAddress: "Shop 4, Marina Walk",
};

test.use({ laundryOptions: { settings: { ...contacts, priceList: samplePriceList } } });

test("a search typed before the script is answered, and the rest of the list comes when it is asked for", async ({
  page,
  laundry,
}) => {
  const search = page.getByLabel("Find an item");
  const everyday = page.getByRole("group").filter({ hasText: "Everyday clothes" });
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/widget/assets/*.js", (route) => released.then(() => route.fallback()));
  await page.goto(laundry.url("/"), { waitUntil: "commit" });
  await search.fill("عباية");
  release();

  await expect(page.getByRole("rowheader").first()).toHaveText("Abaya");
  await expect(search).toHaveValue("عباية");
  await search.fill("submarine");
  await expect(page.getByText("That is not on our list")).toBeVisible();

  await page.route("**/api/price-list?*", (route) => route.abort());
  await page.goto(laundry.url("/"));
  await expect(everyday.getByRole("columnheader")).toHaveText(["Item", "Clean & Iron", "Ironing only"]);
  await expect(everyday.getByRole("rowheader")).toHaveCount(8);
  await everyday.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unroute("**/api/price-list?*");
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(everyday.getByRole("rowheader")).toHaveCount(13);
  await expectAccessible(page);
});

test("the home page fits a small phone at twice the text size, in both languages", async ({
  page,
  laundry,
}) => {
  await dataOf(laundry.owner.patch("/api/terms", sampleTerms));
  await setZones(laundry);
  await enlargeText(page);
  for (const lang of ["en", "ar"]) {
    await page.goto(`${laundry.url("/")}&lang=${lang}`);
    await expectNothingClipped(page);
  }
});
