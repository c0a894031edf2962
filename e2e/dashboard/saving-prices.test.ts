import { dataOf } from "../../apps/api/src/testing/client.ts";
import { loseAnswer } from "../support/mishaps.ts";
import {
  address,
  cellOf,
  changeList,
  paste,
  press,
  savedList,
  savedPrices,
  typeAlong,
  typeOver,
} from "../support/price-grid.ts";
import { saveSettings } from "../support/settings.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

const undo = (page) => page.getByRole("button", { name: /^Undo(?! edit)/ }).click();

test("unsaved prices are warned of and survive a reload, and a save can be undone", async ({
  office,
  laundry,
}) => {
  office.on("dialog", (dialog) => dialog.accept());
  const before = await savedList(laundry);
  await office.goto(address);
  await typeOver(cellOf(office, "Shirt"), "Formal shirt");
  await typeOver(cellOf(office, "Suit", "Ironing only"), "ask");
  await office.getByRole("link", { name: "Billing" }).click();
  await office.getByRole("button", { name: "Keep editing" }).click();

  await office.reload();
  await expect(cellOf(office, "Suit", "Ironing only")).toHaveText("ask");
  await typeOver(cellOf(office, "Suit", "Ironing only"), "20");
  await saveSettings(office);
  expect((await savedList(laundry))[0]).toMatchObject({ id: "shirt", name: "Formal shirt" });

  await undo(office);
  await expect(cellOf(office, "Shirt", "Clean & Iron")).toHaveText("10.00");
  expect(await savedList(laundry)).toEqual(before);
});

test("a colleague's prices arrive while editing, and only the same cell clashes", async ({
  office,
  laundry,
}) => {
  await office.goto(address);
  await typeOver(cellOf(office, "Shirt", "Clean & Iron"), "11");
  await typeOver(cellOf(office, "Abaya", "Clean & Iron"), "19");
  await typeOver(cellOf(office, "Suit", "Clean & Iron"), "99");

  const theirs = { shirt: { priceFils: 1300 }, abaya: { name: "Plain abaya" }, dress: { priceFils: 2500 } };
  await changeList(laundry, (entry) => ({ ...entry, ...theirs[entry.id] }));
  await expect(cellOf(office, "Plain abaya", "Clean & Iron")).toHaveText("19.00");
  await press(office, "ControlOrMeta+z");
  await expect(cellOf(office, "Suit", "Clean & Iron")).toHaveText("35.00");
  await expect(cellOf(office, "Dress", "Clean & Iron")).toHaveText("25.00");

  await office.getByRole("button", { name: "Save changes" }).click();
  const clash = office.getByRole("group", { name: "Shirt · Clean & Iron" });
  await expect(clash).toContainText(/11\.00.*13\.00/);
  await expectAccessible(office);
  expect(await savedPrices(laundry, "Plain abaya")).toEqual({ "clean-iron": 1800 });
  await clash.getByRole("button", { name: "Keep mine" }).click();

  await expect(office.getByText("Prices saved")).toBeVisible();
  const prices = Object.fromEntries((await savedList(laundry)).map(({ id, priceFils }) => [id, priceFils]));
  expect(prices).toMatchObject({ shirt: 1100, abaya: 1900, dress: 2500, suit: 3500 });
});

test("many clashes are settled at one press", async ({ office, laundry }) => {
  await office.goto(address);
  await office.getByRole("columnheader", { name: "Clean & Iron" }).click();
  await paste(office, "50");
  await changeList(laundry, (entry) => ({ ...entry, priceFils: 6000 }));

  await office.getByRole("button", { name: "Keep all theirs (9)" }).click();
  await saveSettings(office);

  expect(await savedPrices(laundry, "Suit")).toEqual({ "clean-iron": 6000 });
  expect(await savedPrices(laundry, "Duvet")).toEqual({ "clean-iron": 5000, "duvets-bulky": 6000 });
});

test("a new garment whose save loses its answer is listed once", async ({ office, laundry }) => {
  await office.goto(address);
  await office.getByRole("button", { name: "Add garment" }).click();
  await typeAlong(office, "Bisht", "60");
  await loseAnswer(office, "**/api/settings");

  await office.getByRole("button", { name: "Save changes" }).click();

  await expect(office.getByText("Unsaved changes")).toBeHidden();
  await expect(office.getByText("Garments: 12 · Prices: 12")).toBeVisible();
  await office.getByRole("button", { name: "Save changes" }).click();
  await expect(office.getByText("Prices saved")).toBeVisible();
  expect(await savedList(laundry)).toHaveLength(12);
});

test("a service's From follows its cheapest garment only when asked", async ({ office, laundry }) => {
  const from = async () => (await dataOf(laundry.owner.get("/api/services?flow=five-step")))[1].priceFils;
  await office.goto(address);
  await typeOver(cellOf(office, "Sheila", "Clean & Iron"), "6");
  await saveSettings(office);
  await expect(office.getByText("Shown from AED 4. Its cheapest garment is Sheila, at AED 6.")).toBeVisible();
  expect(await from()).toBe(400);

  await office.getByRole("button", { name: "Set to AED 6" }).click();
  const done = office.getByRole("listitem").filter({ hasText: "Clean & Iron is now from AED 6" });
  await expect(done).toBeVisible();
  expect(await from()).toBe(600);
  await done.getByRole("button", { name: "Undo" }).click();
  await expect.poll(from).toBe(400);
});

test("a file's unknown column is pointed out and remapped, and the import is exported and undone", async ({
  office,
  laundry,
}) => {
  const buffer = Buffer.from("Item,Dry Clean,Ironing only\nMEN\nShirt,12,6\nBisht,60,30\n");
  await office.goto(address);
  await office.getByRole("button", { name: "Import" }).click();
  await office
    .getByLabel("Choose an Excel or CSV file")
    .setInputFiles({ name: "prices.csv", mimeType: "text/csv", buffer });
  await expect(office.getByText("The column “Dry Clean” seems to hold prices")).toBeVisible();
  await office.getByRole("combobox", { name: "Dry Clean" }).selectOption("Clean & Iron");
  await expect(office.getByText("seems to hold prices")).toBeHidden();
  await office.getByRole("button", { name: "Import (2)" }).click();
  await expect(office.getByText("Import finished")).toBeVisible();
  expect(await savedPrices(laundry, "Shirt")).toEqual({ "clean-iron": 1200, "ironing-only": 600 });

  await undo(office);
  await expect.poll(() => savedPrices(laundry, "Shirt")).toEqual({ "clean-iron": 1000 });
  await press(office, "Escape");
  const download = office.waitForEvent("download");
  await office.getByRole("link", { name: "Export" }).click();
  expect((await download).suggestedFilename()).toBe("prices.csv");
});
