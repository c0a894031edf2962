import { dataOf } from "../../apps/api/src/testing/client.ts";
import { longPriceList } from "../../packages/domain/src/testing/long-price-list.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";
import { countIn } from "../support/tiles.ts";

test.use({ laundryOptions: { settings: { priceList: longPriceList() } } });

const selectedServices = [{ id: "clean-iron" }, { id: "duvets-bulky" }];
const inShop = async (laundry, booking) =>
  laundry.advance(await laundry.book({ selectedServices, ...booking }, laundry.owner), "picked_up");
const bill = async (laundry, ...ids) =>
  laundry.act(await inShop(laundry), {
    action: "itemise",
    items: ids.map((id) => ({ id: `item:${id}`, quantity: 1 })),
  });
const linesOf = async (laundry, order) =>
  (await laundry.read(order)).lines.map(({ id, name, quantity, kg }) => `${kg ?? quantity} ${id || name}`);

async function itemise(page, order, { lang = "en", button = "Itemise" } = {}) {
  await page.goto(`/partner/orders/${order.id}?lang=${lang}`);
  await page.getByRole("button", { name: button, exact: true }).click();
  const dialog = page.getByRole("dialog");
  const tiles = dialog.getByRole("listbox").getByRole("option");
  await expect(tiles.first()).toBeVisible();
  return { dialog, tiles, search: dialog.getByRole("combobox").first(), total: dialog.getByRole("status") };
}

/** Presses each key, and returns how many the page heard. */
async function keysHeard(page, keys) {
  await page.evaluate(() => {
    window.keys = 0;
    addEventListener("keydown", () => window.keys++, true);
  });
  for (const key of keys) await page.keyboard.press({ "⏎": "Enter", "→": "ArrowRight" }[key] ?? key);
  return page.evaluate(() => window.keys);
}

const twelve = ["5 item:shirt-0", "3 item:trousers-0", "2 item:kandura-0", "1 item:suit-0", "1 item:duvet-2"];

test("twelve mixed garments out of 240 prices are counted and saved in 19 keystrokes on the first day, and 14 once they are the usual ones", async ({
  office,
  laundry,
}) => {
  for (const [keys, count] of [
    ["5shi3t2kan⏎su⏎du→⏎⏎", 19],
    ["5s3t2k⏎su⏎d→⏎⏎", 14],
  ]) {
    const order = await inShop(laundry);
    const { search } = await itemise(office, order);
    await expect(search).toBeFocused();

    expect(await keysHeard(office, keys)).toBe(count);

    await expect(office.getByText(`${order.ref_no} is billed at AED 140.00`)).toBeVisible();
    expect(await linesOf(laundry, order)).toEqual(twelve);
  }
});

test("the keyboard turns tabs, takes off, measures, and is told what it cannot count", async ({
  office,
  laundry,
}) => {
  const order = await inShop(laundry);
  const { dialog, search, total } = await itemise(office, order);
  const type = (keys) => office.keyboard.type(keys);
  await expect(search).toBeFocused();

  await type("2,5 shirt\n");
  await expect(search).toHaveAccessibleDescription(/^Shirt \(Clean & Iron\): Please enter a whole number/);
  await office.keyboard.press("Escape");
  await type("1,250 wash\n");
  await expect(search).toHaveAccessibleDescription(/could mean 1.25 or 1250/);
  await office.keyboard.press("Escape");
  await type("6,5 wash\n4 shirts\n-s\n");
  await office.keyboard.press("PageDown");
  await expect(dialog.getByRole("tab", { selected: true })).toHaveText("Duvets & Bulky Items");
  await type("carpet\n");
  await expect(dialog.getByLabel("Carpet (Duvets & Bulky Items), square metres")).toBeFocused();
  await type("7,5\n2 kites\n");
  await expect(dialog.getByText("Nothing on the price list matches")).toBeVisible();
  await expectAccessible(office);
  await office.keyboard.press("Tab");
  await office.keyboard.press("Enter");
  await type("15\n");
  await expect(total).toHaveText("Total AED 355.42");
  await expect(dialog.getByText("Pieces counted: 5")).toBeVisible();
  await expectAccessible(office);
  await type("\n");

  await expect(dialog).toBeHidden();
  expect(await linesOf(laundry, order)).toEqual([
    "6.5 wash-fold",
    "3 item:shirt-0",
    "7.5 item:carpet-2",
    "2 kites",
  ]);
});

test("on a phone each tap counts, and no tile moves, even when a colleague bills and the prices change", async ({
  laundry,
  openAs,
}) => {
  await bill(laundry, "tie-0");
  const page = await openAs(laundry.owner, { viewport: phone, hasTouch: true, isMobile: true });
  const { dialog, tiles, search, total } = await itemise(page, await inShop(laundry));
  await expect(tiles.first()).toHaveText("Tie AED 10");
  await expect(search).not.toBeFocused();
  await tiles.nth(1).tap();
  const box = await tiles.nth(1).boundingBox();
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(56);

  for (const id of ["cap-0", "cap-0"]) await bill(laundry, id);
  const priceList = longPriceList().map((entry) => ({ ...entry, priceFils: 2000 }));
  await dataOf(laundry.owner.patch("/api/settings", { priceList: priceList.toReversed() }));
  await expect(total).toContainText("Total AED 20.00");
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(box.x + 20, box.y + 20);

  await expect(tiles.nth(1)).toHaveText("Shemagh AED 20 4");
  expect(await tiles.nth(1).boundingBox()).toEqual(box);
  await dialog.getByRole("button", { name: "Home" }).tap();
  await expect(tiles).toHaveCount(24);
  const fewer = dialog.getByRole("button", { name: "One fewer: Shemagh (Clean & Iron)" });
  await dialog.getByRole("button", { name: "Lines" }).tap();
  await expect(fewer).toBeInViewport();
  await fewer.tap();
  await expect(total).toContainText("Total AED 60.00");
  await expectAccessible(page);
});

test("Arabic words and digits count, from the customer's own count on", async ({ office, laundry }) => {
  const order = await inShop(laundry, { items: [{ id: "item:shirt-0", quantity: 4 }] });
  const { dialog, search } = await itemise(office, order, { lang: "ar", button: "الجرد" });
  await expect(dialog.getByText("يبدأ الجرد بما عدّه العميل بنفسه")).toBeVisible();

  for (const entry of ["قميص", "٢ كندوره", "٧٫٥ سجاد", ""]) {
    await search.fill(entry);
    await search.press("Enter");
  }

  await expect(dialog).toBeHidden();
  expect(await linesOf(laundry, order)).toEqual(["5 item:shirt-0", "2 item:kandura-0", "7.5 item:carpet-0"]);
});

test("of 2,000 prices only the first tiles are drawn, and scrolling or searching reaches the rest", async ({
  office,
  laundry,
}) => {
  await dataOf(laundry.owner.patch("/api/settings", { priceList: longPriceList(2000) }));
  const { dialog, tiles } = await itemise(office, await inShop(laundry));
  await expect(tiles).toHaveCount(60);

  await tiles.last().scrollIntoViewIfNeeded();
  await expect(tiles).toHaveCount(120);
  await countIn(dialog, "3 jeans 9");

  await expect(dialog.getByLabel("Jeans (9) (Clean & Iron), count")).toHaveValue("3");
});

test("Save does not leave out what is typed and not yet picked", async ({ office, laundry }) => {
  const order = await inShop(laundry);
  const { dialog, search } = await itemise(office, order);
  await expect(search).toBeFocused();

  await office.keyboard.type("5shi3tro");
  await dialog.getByRole("button", { name: "Save bill" }).click();

  await expect(search).toHaveAccessibleDescription(/^“3tro” is not counted yet/);
  expect((await laundry.read(order)).total_is_estimate).toBe(true);
  await office.keyboard.type("\n\n");
  await expect(dialog).toBeHidden();
  expect(await linesOf(laundry, order)).toEqual(["5 item:shirt-0", "3 item:trousers-0"]);
});

test("a line whose price is deleted or changes its unit says so, and is kept at its price or counted again", async ({
  office,
  laundry,
}) => {
  const order = await inShop(laundry);
  const { dialog, total } = await itemise(office, order);
  const outdated = dialog.getByRole("alert").filter({ hasText: "no longer has this as you counted it" });
  await countIn(dialog, "2 bisht", "6 carpet");
  await expect(total).toContainText("Total AED 80.00");

  const priceList = longPriceList()
    .filter(({ name }) => name !== "Bisht")
    .map((entry) => (entry.name === "Carpet" ? { ...entry, unit: "piece", priceFils: 9000 } : entry));
  await dataOf(laundry.owner.patch("/api/settings", { priceList }));
  await expect(outdated).toHaveCount(2);
  await dialog.getByRole("button", { name: "Save bill" }).click();
  await expect(dialog.getByLabel("Bisht (Clean & Iron), count")).toBeFocused();
  await expectAccessible(office);

  await dialog.getByRole("button", { name: "Keep at this price" }).first().click();
  await countIn(dialog, "carpet");
  await expect(total).toContainText("Total AED 110.00");
  await dialog.getByRole("button", { name: "Remove Carpet" }).first().click();
  await dialog.getByRole("button", { name: "Save bill" }).click();

  await expect(office.getByText(`${order.ref_no} is billed at AED 110.00`)).toBeVisible();
  expect(await linesOf(laundry, order)).toEqual(["2 Bisht (Clean & Iron)", "1 item:carpet-0"]);
});

test("a phone says whose count it is before anything is added to it", async ({ laundry, openAs }) => {
  const page = await openAs(laundry.owner, { viewport: phone, hasTouch: true, isMobile: true });
  const order = await inShop(laundry, { items: [{ id: "item:shirt-0", quantity: 4 }] });

  const { dialog, tiles } = await itemise(page, order);

  const notice = await dialog.getByText("This starts from the customer's own count").boundingBox();
  expect(notice.y).toBeLessThan((await tiles.first().boundingBox()).y);
});
