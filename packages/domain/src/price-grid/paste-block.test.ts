import { expect, test } from "vitest";
import { defaultPriceList } from "../billing/default-billing.ts";
import { defaultServices } from "../catalogue/default-services.ts";
import { readBlock, writeBlock } from "./block-text.ts";
import { pasteBlock } from "./paste-block.ts";
import { rowsOf } from "./price-row.ts";
import { gridProblems } from "./row-problems.ts";

const columns = ["name", "price:clean-iron", "price:ironing-only", "unit", "nameAr", "category"];

/** Into a grid of Shirt at 10 and Trousers at 12. */
function paste(text, { row = 0, ...selection } = {}) {
  const rows = rowsOf(defaultPriceList.slice(0, 2));
  const target = { rows, below: rows.slice(row), columns, at: 0, width: 1, height: 1, ...selection };
  let count = 0;
  const pasted = pasteBlock(text, { ...target, services: defaultServices, newId: () => `new ${++count}` });
  const lines = pasted.rows.map(({ name, prices }) =>
    [name, prices["clean-iron"], prices["ironing-only"]].join("|"),
  );
  const problems = gridProblems(pasted.rows, pasted.rows, new Map(rows.map((one) => [one.id, one])));
  return { ...pasted, lines, problems: Object.fromEntries(problems) };
}

test.each([
  [
    "a\tb\r\nc\td\r\n",
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ],
  ['"two\nlines"\t"say ""5"""\n', [["two lines", 'say "5"']]],
  [
    '"Big" rug\t5\nMat 12"\t6',
    [
      ['"Big" rug', "5"],
      ['Mat 12"', "6"],
    ],
  ],
  [
    "1\n\n3\t4\n",
    [
      ["1", ""],
      ["", ""],
      ["3", "4"],
    ],
  ],
  ["\r\n", [[""]]],
])("the clipboard's %j is read as cells", (text, cells) => {
  expect(readBlock(text)).toEqual(cells);
});

test("a copied name is no formula in a spreadsheet, and pastes back as it was", () => {
  expect(writeBlock([["=1+1", "5.00"]])).toBe(`"'=1+1"\t5.00`);
  expect(readBlock(writeBlock([["=1+1", "5.00"]]))).toEqual([["=1+1", "5.00"]]);
});

test("prices land where they are pasted, in any notation, and a blank or a dash is not offered", () => {
  expect(paste("12,50\t١٢٫٥٠\n-\tAED 1,250.00", { at: 1 }).lines).toEqual([
    "Shirt|12.50|12.50",
    "Trousers||1250.00",
  ]);
});

test("one cell fills the selection", () => {
  expect(paste("5\n", { at: 1, width: 2, height: 2 }).lines).toEqual([
    "Shirt|5.00|5.00",
    "Trousers|5.00|5.00",
  ]);
});

test("what cannot be read, or has no garment, is kept and marked", () => {
  const { lines, problems } = paste("ask\n7", { at: 2, row: 1 });

  expect(lines).toEqual(["Shirt|10.00|", "Trousers|12.00|ask", "||7.00"]);
  expect(problems).toEqual({
    trousers: { "price:ironing-only": expect.stringContaining("amount") },
    "new 1": { name: "Please name this garment" },
  });
});

test("a block with names finds its garments, and never renames the rows that it is pasted on", () => {
  expect(paste("Tie\t9\t5\ntrousers\t13\t7").lines).toEqual([
    "Shirt|10.00|",
    "Trousers|13.00|7.00",
    "Tie|9.00|5.00",
  ]);
});

test("names with prices go under the service at which they are pasted", () => {
  expect(paste("Trousers\t7\nTie\t5", { at: 2 }).lines).toEqual([
    "Shirt|10.00|",
    "Trousers|12.00|7.00",
    "Tie||5.00",
  ]);
});

test("Arabic names, units and heading rows are known without a header", () => {
  const { rows } = paste("Home\tالمنزل\t\t\nCarpet\tسجاد\tsqm\t25\nSocks\tجوارب\tpair\t4");

  expect(rows.slice(2)).toMatchObject([
    {
      name: "Carpet",
      nameAr: "سجاد",
      unit: "m2",
      category: "Home",
      categoryAr: "المنزل",
      prices: { "clean-iron": "25.00" },
    },
    { name: "Socks", unit: "pair", category: "Home" },
  ]);
});

test("a header places each column, below a title and with a blank corner, and names those it cannot", () => {
  const { lines, leftOut } = paste("Our prices\n\tIroning only\tStarch\tClean & Iron\nShirt\t6\t2\t11", {
    at: 3,
  });

  expect(lines).toEqual(["Shirt|11.00|6.00", "Trousers|12.00|"]);
  expect(leftOut).toEqual(["Starch"]);
});

test("cells beyond the last column, and services that the laundry lacks, are named", () => {
  expect(paste("Men\t99", { at: 5 }).leftOut).toEqual(["99"]);
  expect(paste("Item\tService\tPrice\nShirt\tStarch\t2\nShirt\tIroning only\t6")).toMatchObject({
    lines: ["Shirt|10.00|6.00", "Trousers|12.00|"],
    leftOut: ["Starch"],
  });
});

test("a garment that is priced twice keeps both prices, to be told apart", () => {
  const { lines, problems } = paste("Shirt\t11\nShirt\t15");

  expect(lines).toEqual(["Shirt|11.00|", "Trousers|12.00|", "Shirt|15.00|"]);
  expect(problems).toEqual({ "new 1": { name: expect.stringContaining("Another row has this name") } });
});

test("a block far longer than a price list is refused", () => {
  expect(() => paste("5\n".repeat(50_000))).toThrow("A price list holds up to 2,000 prices");
});
