import {
  address,
  cellOf,
  paste,
  press,
  savedList,
  savedPrices,
  typeAlong,
  typeOver,
} from "../support/price-grid.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test("the grid is worked by keyboard, as a spreadsheet is", async ({ office, laundry }) => {
  await office.goto(address);
  await cellOf(office, "Shirt").click();

  await press(office, "ArrowRight", "1", "1", "Tab", "7", ",", "5", "Enter");
  await expect(cellOf(office, "Shirt", "Ironing only")).toHaveText("7.50");
  await expect(cellOf(office, "Trousers", "Ironing only")).toBeFocused();
  await press(office, "ArrowLeft", "9", "Escape");
  await expect(cellOf(office, "Trousers", "Clean & Iron")).toHaveText("12.00");
  await press(office, "F2", "Backspace", "5", "Enter", "Shift+ArrowDown", "Delete");
  await expect(cellOf(office, "Trousers", "Clean & Iron")).toHaveText("12.05");
  await expect(office.getByText("2 garments have no price")).toBeVisible();
  await press(office, "ControlOrMeta+z", "ControlOrMeta+z");
  await expect(cellOf(office, "Ghutra", "Clean & Iron")).toHaveText("8.00");
  await expect(cellOf(office, "Trousers", "Clean & Iron")).toHaveText("12.00");
  await press(office, "ControlOrMeta+Shift+z", "End");
  await expect(cellOf(office, "Trousers", "Category")).toBeFocused();

  await press(office, "ControlOrMeta+End", "ArrowDown", "Home");
  await typeAlong(office, "Carpet", "", "", "12", "", "", "sqm", "سجاد", "Home", "Rug", "30");
  await expect(cellOf(office, "Carpet", "Unit")).toHaveText("m²");
  await expectAccessible(office);
  await press(office, "Escape", "Tab");
  await expect(office.getByRole("grid").locator(":focus")).toHaveCount(0);
  await saveSettings(office);

  expect(await savedPrices(laundry, "Shirt")).toEqual({ "clean-iron": 1100, "ironing-only": 750 });
  expect(await savedPrices(laundry, "Trousers")).toEqual({ "clean-iron": 1205 });
  expect(await savedPrices(laundry, "Rug")).toEqual({ "clean-iron": 3000 });
  expect((await savedList(laundry)).find(({ name }) => name === "Carpet")).toMatchObject({
    serviceId: "duvets-bulky",
    nameAr: "سجاد",
    category: "Home",
    unit: "m2",
    priceFils: 1200,
  });
});

test("80 garments under three services are pasted, saved and found by search", async ({
  office,
  laundry,
}) => {
  const lines = Array.from(
    { length: 80 },
    (_, at) => `Garment ${at + 1}\tAED ${at + 1}\t${at + 1},50\t1,250.00`,
  );
  await office.goto(address);
  await cellOf(office, "Shirt").click();

  await paste(office, `Item\tIroning only\tClean and Iron\tغسيل وطي\r\n${lines.join("\r\n")}\r\n`);
  await expect(office.getByText("Garments: 91 · Prices: 251")).toBeVisible();
  await saveSettings(office);
  await office.reload();

  expect(await savedList(laundry)).toHaveLength(251);
  expect(await savedPrices(laundry, "Garment 80")).toEqual({
    "ironing-only": 8000,
    "clean-iron": 8050,
    "wash-fold": 125000,
  });
  await office.getByRole("searchbox", { name: "Search garments" }).fill("GÁRMENT");
  await expect(office.getByText("Garments: 80 · Prices: 240")).toBeVisible();
  await office.getByRole("searchbox", { name: "Search garments" }).fill("80");
  await expect(cellOf(office, "Garment 80", "Clean & Iron")).toHaveText("80.50");
  await office.getByRole("searchbox", { name: "Search garments" }).fill("كنـدوره");
  await expect(office.getByRole("rowheader")).toHaveText(["Kandura", "New garment"]);
  await office.getByRole("button", { name: "Clear filters" }).click();
  await cellOf(office, "Shirt").click();
  await press(office, "ControlOrMeta+ArrowDown");
  await expect(cellOf(office, "Garment 80")).toBeFocused();
  await expect(cellOf(office, "Garment 80")).toBeInViewport({ ratio: 1 });
  await expect(office.getByRole("columnheader", { name: "Ironing only" })).toBeInViewport({ ratio: 1 });
});

test("a block is dragged over, copied and pasted, and what cannot be read stops a save", async ({
  office,
  laundry,
}) => {
  await office.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await office.goto(address);
  await cellOf(office, "Shirt", "Clean & Iron").dragTo(cellOf(office, "Kandura", "Clean & Iron"));
  await press(office, "ControlOrMeta+c", "ArrowRight", "ControlOrMeta+v");
  await expect(cellOf(office, "Kandura", "Ironing only")).toHaveText("14.00");

  await cellOf(office, "Abaya", "Ironing only").click();
  await paste(office, "9\n1.250\n");
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(cellOf(office, "Sheila", "Ironing only")).toBeFocused();
  await expect(office.getByText("That could mean 1.25 or 1250")).toBeVisible();
  await expectAccessible(office);
  expect(await savedList(laundry)).toHaveLength(11);

  await paste(office, "Garment\tStarch\tIroning only\nSheila\t2\t5\n");
  await expect(office.getByText("the grid has no such column: Starch")).toBeVisible();
  await saveSettings(office);
  expect(await savedPrices(laundry, "Sheila")).toEqual({ "clean-iron": 800, "ironing-only": 500 });
});

test("the starter list is added as examples, then raised, renamed and trimmed", async ({
  office,
  laundry,
}) => {
  await office.goto(address);
  await typeOver(cellOf(office, "Shirt", "Clean & Iron"), "11");
  await office.getByRole("button", { name: "Starter list" }).click();
  await expect(office.getByText("New garments: 50. Example prices: 94.")).toBeVisible();
  await office.getByRole("button", { name: "Add example prices" }).click();
  await expect(office.getByText("94 example prices are shown in italics")).toBeVisible();
  await expect(cellOf(office, "Shirt", "Ironing only")).toHaveAttribute("title", "An example price");

  await office.getByRole("combobox", { name: "Category" }).selectOption("Shoes");
  await cellOf(office, "Boots", "Sneakers").click();
  await office.getByRole("button", { name: "Remove Boots" }).click();
  await office.getByRole("button", { name: "Raise prices" }).click();
  await office.getByLabel("Percentage").fill("10%");
  await office.getByLabel("Rounding").selectOption("Nearest AED 1");
  await expect(
    office.getByRole("dialog").getByRole("row", { name: "Sneakers Sneakers Cleaning 89.00 98.00" }),
  ).toBeVisible();
  await expectAccessible(office);
  await office.getByRole("button", { name: "Apply" }).click();
  await office.getByRole("button", { name: "Rename Shoes" }).click();
  await office.getByRole("textbox", { name: "Category", exact: true }).fill("Footwear");
  await office.getByRole("button", { name: "Rename", exact: true }).click();
  await saveSettings(office);

  const shoes = (await savedList(laundry)).filter(({ category }) => category === "Footwear");
  expect(shoes.map(({ name, priceFils, unit }) => [name, priceFils, unit])).toEqual([
    ["Sneakers", 9800, "pair"],
    ["Leather shoes", 10500, "pair"],
    ["Sandals", 7600, "pair"],
  ]);
  expect(await savedPrices(laundry, "Shirt")).toEqual({ "clean-iron": 1100, "ironing-only": 700 });
  await expect(office.getByText("example prices are shown")).toBeHidden();
});

test("on a phone, a tap opens a price of the chosen service, and Enter goes on to the next", async ({
  openAs,
  laundry,
}) => {
  const page = await openAs(laundry.owner, { viewport: phone, hasTouch: true, isMobile: true });
  await page.goto(address);
  await page.getByLabel("Column shown").selectOption("Ironing only");
  await page.getByRole("row", { name: "Shirt" }).getByRole("gridcell").tap();
  await page.getByRole("textbox", { name: "Shirt · Ironing only" }).fill("٦٫٥٠");
  await press(page, "Enter");
  await page.getByRole("textbox", { name: "Trousers · Ironing only" }).fill("7");
  await page.getByRole("row", { name: "Kandura" }).getByRole("gridcell").tap();
  await page.getByRole("textbox", { name: "Kandura · Ironing only" }).fill("8");
  await saveSettings(page);

  const ironed = (await savedList(laundry)).filter(({ serviceId }) => serviceId === "ironing-only");
  expect(ironed.map(({ priceFils }) => priceFils)).toEqual([650, 700, 800]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("in Arabic the grid and its arrows are mirrored, and a garment may have only an Arabic name", async ({
  office,
  laundry,
}) => {
  await office.goto(`${address}?lang=ar`);
  await cellOf(office, "قميص").click();
  await press(office, "ArrowLeft");
  await expect(cellOf(office, "قميص", "Clean & Iron")).toBeFocused();

  await office.getByRole("button", { name: "إضافة قطعة" }).click();
  await office.getByRole("textbox", { name: "قطعة جديدة · القطعة" }).fill("بشت");
  await typeAlong(office, "", "60");
  await office.getByRole("button", { name: "حفظ التغييرات" }).click();

  await expect.poll(() => savedPrices(laundry, "بشت")).toEqual({ "clean-iron": 6000 });
});

test("prices line up by their last digit, in either language", async ({ office }) => {
  for (const [lang, ...garments] of [
    ["en", "Shirt", "Sheila"],
    ["ar", "قميص", "شيلة"],
  ]) {
    await office.goto(`${address}?lang=${lang}`);
    const ends = [];
    for (const garment of garments) {
      const { x, width } = await cellOf(office, garment, "Clean & Iron").locator("bdi").boundingBox();
      ends.push(Math.round(x + width));
    }
    expect(ends[1]).toBe(ends[0]);
  }
});

test("a double click removes one garment, and not the next as well", async ({ office }) => {
  await office.goto(address);
  await cellOf(office, "Shirt").click();

  await office.getByRole("button", { name: "Remove Shirt" }).dblclick();

  await expect(office.getByText("Garments: 10 · Prices: 10")).toBeVisible();
  await expect(cellOf(office, "Trousers")).toBeVisible();
});
