import { readFileSync } from "node:fs";
import { workbook } from "../../apps/api/src/testing/workbook.ts";
import { holdWrites, loseAnswer } from "../support/mishaps.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

const saving = /\/import\?.*progress=/;

async function openImport(office) {
  await office.goto("/partner/users?tab=technicians");
  await office.getByRole("button", { name: "Import" }).click();
  const dialog = office.getByRole("dialog");
  const choose = (name, content) =>
    dialog.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  return { dialog, choose };
}

async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

test("a file in another encoding and with no header is imported, on a phone", async ({ office }) => {
  await office.setViewportSize(phone);
  const { dialog, choose } = await openImport(office);
  await choose("team.csv", Buffer.from("\xe3\xd1\xed\xe3;0557654321;7\r\nOmar;9.71501E+11;8", "latin1"));
  await expect(dialog.getByRole("alert")).toContainText("choose another encoding");

  await dialog.getByLabel("Encoding").selectOption("Arabic (Windows-1256)");
  await expect(dialog.getByRole("alert")).toContainText("could not find the column headings");
  await expect(dialog.getByRole("button", { name: "Import", exact: true })).toBeDisabled();
  await dialog.getByLabel("Column A").selectOption("Name");
  await dialog.getByLabel("Column B").selectOption("Phone");
  await expect(dialog.getByRole("list", { name: "To be added (1)" })).toContainText(/Line 1.*مريم/);
  await expect(dialog.getByText("2 of 3 used")).toBeVisible();
  await expectAccessible(office);

  await dialog.getByRole("button", { name: "Import (1)" }).click();
  await expect(dialog.getByText("Import finished. Added: 1, Not imported: 1")).toBeVisible();
  const toMend = await downloadBy(dialog.getByRole("button", { name: "Download these rows to mend" }));
  await choose("mended.csv", String(toMend).replace(",9.71501E+11,", ",0501234567,"));
  await expect(dialog.getByRole("list", { name: "To be added (1)" })).toContainText("Omar");
});

test("the template imports as it is, and a lost answer is found by pressing again", async ({ office }) => {
  const { dialog, choose } = await openImport(office);
  const template = await downloadBy(dialog.getByRole("button", { name: "Download a template" }));
  await choose("technicians.csv", template);
  await loseAnswer(office, saving);

  await dialog.getByRole("button", { name: "Import (2)" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Nothing is added twice");
  await dialog.getByRole("button", { name: "Import (2)" }).click();
  await expect(dialog.getByText("Import finished. Added: 2")).toBeVisible();

  await choose("technicians.csv", template);
  await expect(dialog.getByRole("list", { name: "Already there (2)" })).toBeVisible();
  await expect(dialog.getByText("There is nothing new to import")).toBeVisible();
});

test("another sheet is chosen, and the import finishes after its dialog is closed", async ({ office }) => {
  const listOf = (name) => [
    ["Name", "Phone"],
    [name, 501234567],
  ];
  const { dialog, choose } = await openImport(office);
  await choose("team.xlsx", workbook({ Day: listOf("Ali"), Night: listOf("Omar") }));
  await dialog.getByLabel("Sheet").selectOption("Night");
  await expect(dialog.getByRole("list", { name: "To be added (1)" })).toContainText("Omar");
  const { release } = await holdWrites(office, saving);

  await dialog.getByRole("button", { name: "Import (1)" }).click();
  await expect(dialog.getByRole("progressbar", { name: "Importing…" })).toBeVisible();
  await office.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  release();

  await expect(office.getByText("Import finished. Added: 1")).toBeVisible();
  await expect(office.locator("tbody tr")).toHaveText([/Omar/]);
});
