import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { workbook } from "../../testing/workbook.ts";
import { readSheets } from "./read-sheets.ts";

const read = (file) => readSheets(file, "utf-8", { columns: [], needs: [] });
const cellsOf = async (rows) => (await read(workbook({ One: rows })))[0].rows.map(({ cells }) => cells);
const problemOf = (file) => read(file).catch(({ problem }) => problem);
const saved = (name) => readFileSync(new URL(`../../../fixtures/spreadsheets/${name}`, import.meta.url));

test.each(["libreoffice.xlsx", "libreoffice-1904.xlsx"])(
  "%s gives each cell as it would be typed",
  async (name) => {
    const [notes, team] = await read(saved(name));

    expect([notes.name, team.name]).toEqual(["Notes", "Team"]);
    expect(team.rows).toEqual([
      { line: 1, cells: ["Marina Laundry", "", "", "", "", ""] },
      { line: 3, cells: ["Name", "Mobile", "Active", "Joined", "Starts", "Rate"] },
      { line: 4, cells: ["مريم سعيد", "501234567", "true", "2027-04-03", "08:30", "0.3"] },
      { line: 5, cells: ["Ali Hassan", "971557654321", "false", "2027-01-25 14:30", "00:00", "#DIV/0!"] },
    ]);
  },
);

test("the reports of other programs are read too: no addresses, CDATA and written-out dates", async () => {
  const rows = `<row><c s="0"/><c t="inlineStr"><is><t><![CDATA[Wash & <Fold>]]></t></is></c></row>
    <row><c t="d"><v>2027-01-25T14:30:00</v></c><c><v>7.5</v></c></row>`;

  expect(await cellsOf(rows)).toEqual([
    ["", "Wash & <Fold>"],
    ["2027-01-25T14:30:00", "7.5"],
  ]);
});

test("a hidden sheet is left out", async () => {
  const sheets = await read(workbook({ Old: [["Ali"]], New: [["Omar"]] }, { hidden: ["Old"] }));

  expect(sheets.map(({ name }) => name)).toEqual(["New"]);
});

test("formatting may reach the sheet's edge, but a value may not", async () => {
  const first = '<row r="1"><c r="A1"><v>1</v></c></row>';
  const withCell = (line, cell) => `${first}<row r="${line}">${cell}</row>`;

  expect(await cellsOf(withCell(1048576, '<c r="XFD1048576" s="0"/>'))).toEqual([["1"]]);
  const far = [
    withCell(1048576, '<c r="XFD1048576"><v>1</v></c>'),
    withCell(900, '<c r="XFD900"><v>1</v></c>'),
    withCell(4_000_000_000, ""),
    "<row><c><v>1</v></c></row>".repeat(50_022),
  ];
  expect(await Promise.all(far.map((One) => problemOf(workbook({ One }))))).toEqual([
    "too_many_rows",
    "too_many_columns",
    "too_many_rows",
    "too_many_rows",
  ]);
});

test("a small workbook that unpacks to over 20 MB is refused, even if it says that it does not", async () => {
  const honest = workbook({ One: " ".repeat(21 * 1024 * 1024) });
  const lying = Buffer.from(honest);
  lying.writeUInt32LE(100, lying.lastIndexOf("PK\x03\x04") + 22);
  lying.writeUInt32LE(100, lying.lastIndexOf("PK\x01\x02") + 24);

  expect(honest.length).toBeLessThan(100_000);
  expect([await problemOf(honest), await problemOf(lying)]).toEqual(["too_large", "too_large"]);
});

test("other formats, and damaged files, are told apart", async () => {
  const whole = workbook({ One: [["Ali"]] });
  const altered = Buffer.from(whole);
  altered[altered.lastIndexOf("PK\x01\x02") + 16] ^= 1;
  const files = [
    Buffer.from("d0cf11e0a1b11ae1", "hex"),
    Buffer.from(zipSync({ "content.xml": Buffer.from("<office/>") })),
    Buffer.from("%PDF-1.7"),
    whole.subarray(0, whole.length - 30),
    altered,
  ];

  expect(await Promise.all(files.map(problemOf))).toEqual([
    "old_or_locked",
    "other_spreadsheet",
    "pdf",
    "damaged",
    "damaged",
  ]);
});
