import { dataOf } from "../../apps/api/src/testing/client.ts";

export const address = "/partner/settings/prices";

/** In the order that a new partner's grid has them. */
const columns = [
  "Garment",
  "Clean & Iron",
  "Ironing only",
  "Duvets",
  "Sneakers",
  "Wash & Fold",
  "Unit",
  "Arabic name",
  "Category",
];

export function cellOf(page, garment, column = "Garment") {
  const row = page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: garment, exact: true }) });
  return row.locator("th, td").nth(columns.indexOf(column));
}

/** Through the real clipboard, as from Excel. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types along a row with Tab, and ends with Enter. Playwright presses no key for an Arabic letter, so F2 opens its cell. */
export async function typeAlong(page, ...cells) {
  for (const [place, text] of cells.entries()) {
    if (/^\p{Script=Arabic}/u.test(text)) await press(page, "F2");
    await page.keyboard.type(text);
    await press(page, place < cells.length - 1 ? "Tab" : "Enter");
  }
}

export async function typeOver(cell, text) {
  await cell.click();
  await cell.page().keyboard.type(`${text}\n`);
}

export const savedList = async (laundry) => (await dataOf(laundry.owner.get("/api/settings"))).priceList;

/** A garment's saved prices in fils, by service. */
export async function savedPrices(laundry, name) {
  const entries = (await savedList(laundry)).filter((entry) => entry.name === name);
  return Object.fromEntries(entries.map(({ serviceId, priceFils }) => [serviceId, priceFils]));
}

/** What a colleague saves meanwhile. */
export async function changeList(laundry, change) {
  await dataOf(
    laundry.owner.patch("/api/settings", { priceList: (await savedList(laundry)).flatMap(change) }),
  );
}
