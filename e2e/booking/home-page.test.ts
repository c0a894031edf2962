import { samplePriceList } from "../../apps/api/src/demo/sample-prices.ts";
import { sampleTerms } from "../../apps/api/src/demo/sample-terms.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { setZones } from "../../apps/api/src/testing/zones.ts";
import { enlargeText, expectNothingClipped } from "../support/large-text.ts";
import { openStarted } from "../support/open-started.ts";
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

test("a browser with its own way of shortening the days takes the page over as it was sent", async ({
  page,
  laundry,
}) => {
  await page.addInitScript(() => {
    const made = Intl.DateTimeFormat;
    Intl.DateTimeFormat = new Proxy(made, {
      construct: (_, [locale, options]) => new made(locale, { ...options, month: "long" }),
    });
  });
  await openStarted(page, laundry.url("/"));

  await expect(page.locator("#hours dt").last()).toHaveText("Sun 17 Jan");
});

test("a square logo comes with the laundry's name and is the tab's icon, and a wide one stands alone", async ({
  page,
  laundry,
}) => {
  const icon = page.locator("link[rel=icon]");
  const name = page.getByRole("banner").getByText("Marina Laundry");
  async function upload(width) {
    const picture = await page.screenshot({ clip: { x: 0, y: 0, width, height: 60 } });
    return dataOf(laundry.owner.put("/api/settings/logo", picture, { "content-type": "image/png" }));
  }

  const { logoUrl } = await upload(60);
  await page.goto(laundry.url("/book"));
  await expect(name).toBeVisible();
  await expect(icon).toHaveAttribute("href", logoUrl);
  await page.goto(laundry.url("/v2"));
  await expect(page.getByRole("main").getByText("Marina Laundry")).toBeVisible();
  await expect(page.getByRole("img", { name: "Marina Laundry" })).toHaveCount(1);

  await upload(300);
  await page.goto(laundry.url("/book"));
  await expect(page.getByRole("banner").getByRole("img")).toHaveJSProperty("naturalWidth", 300);
  await expect(name).toBeHidden();
  await expect(icon).not.toHaveAttribute("href", /logos/);
});
