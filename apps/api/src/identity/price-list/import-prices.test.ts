import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { workbook, workbookType } from "../../testing/workbook.ts";

const upload = (by, csv, query = "") =>
  by.post(`/api/price-list/import${query}`, csv, { "content-type": "text/csv" });
const listOf = async ({ owner }) => (await dataOf(owner.get("/api/settings"))).priceList;
const said = ({ outcomes }) =>
  outcomes.map(({ line, outcome, text }) => `${line} ${outcome}: ${text}`).sort();
const added = async (laundry) =>
  (await listOf(laundry))
    .filter(({ id }) => id.includes("-"))
    .map(({ name, serviceId, priceFils, unit, category }) => [name, serviceId, priceFils, unit, category]);

test("a preview says what is new, changed and the same, and saves nothing", async () => {
  const laundry = await createLaundry();
  const before = await listOf(laundry);
  const csv = "Item,Clean & Iron,كي فقط\nSHIRT,12,AED 7\nSuit,35,-\nTie,9,\nCape,ask,5\nHat,,\n,4,\n";

  const answer = await dataOf(upload(laundry.owner, csv, "?preview=true"));

  expect(said(answer)).toEqual([
    "2 changed: Shirt · Clean & Iron 10.00 → 12.00 · Ironing only 7.00 (new)",
    "3 present: Suit · Clean & Iron 35.00",
    "4 added: Tie · Clean & Iron 9.00",
    expect.stringMatching(/^5 refused: Clean & Iron.*ask/),
    "6 skipped: Hat has no price",
    expect.stringMatching(/^7 refused: .*Garment/),
  ]);
  expect(answer.undo).toBeNull();
  expect(await listOf(laundry)).toEqual(before);
});

test("240 prices are imported once, even by two runs at once", async () => {
  const laundry = await createLaundry();
  const lines = Array.from({ length: 80 }, (_, at) => `Garment ${at},10,5,20`);
  const csv = `Garment,clean-iron,ironing-only,duvets-bulky\n${lines.join("\n")}`;

  const answers = await Promise.all([upload(laundry.owner, csv), upload(laundry.owner, csv)].map(dataOf));

  expect(answers.map(({ counts }) => [counts.added, counts.present]).sort()).toEqual([
    [0, 80],
    [80, 0],
  ]);
  expect(await listOf(laundry)).toHaveLength(251);
});

test("the long shape is read, with units as people write them", async () => {
  const laundry = await createLaundry();
  const csv = `Garment;Service;Price;UOM
Carpet;Duvets & Bulky Items;12,50;Sq. M.
Towels;wash and fold;8;per kg
Boots;تنظيف الأحذية الرياضية;٩٠;زوج
Drapes;duvets-bulky;AED 15/sqm;
Tie;Clean & Iron;9;pcs
Tie;Clean & Iron;11;pcs
Cap;Starching;3;
Rope;Clean & Iron;3;yard`;

  const first = await dataOf(upload(laundry.owner, csv));
  const second = await dataOf(upload(laundry.owner, csv));

  expect(await added(laundry)).toEqual([
    ["Carpet", "duvets-bulky", 1250, "m2", ""],
    ["Towels", "wash-fold", 800, "kg", ""],
    ["Boots", "sneakers-cleaning", 9000, "pair", ""],
    ["Drapes", "duvets-bulky", 1500, "m2", ""],
    ["Tie", "clean-iron", 900, "piece", ""],
  ]);
  expect(said(first).slice(5)).toEqual([
    expect.stringContaining("7 refused: Line 6 already gives Tie another price under Clean & Iron"),
    expect.stringContaining("“Starching” is not one of your services"),
    expect.stringContaining("The unit must be piece, pair, kg, metre or m²"),
  ]);
  expect(second).toMatchObject({ counts: { added: 0, changed: 0, present: 5, refused: 3 }, undo: null });
});

test.each([
  ["heading rows", "Item,Clean & Iron\nMEN:\nBisht,60\nCloak,\nTie,9\n\nHOME\nRug,30"],
  ["merged cells", "Category,Item,Clean & Iron\nMEN,Bisht,60\n,Tie,9\nHOME,Rug,30"],
  ["headings in the category's column", "Category,Item,Clean & Iron\nMEN\n,Bisht,60\n,Tie,9\nHOME\n,Rug,30"],
  ["a column", "Item,Clean & Iron,Group\nBisht,60,MEN\nTie,9,men\nRug,30,HOME"],
])("categories are read from %s", async (_, csv) => {
  const laundry = await createLaundry();

  await dataOf(upload(laundry.owner, csv));

  expect((await added(laundry)).map((entry) => `${entry[0]} ${entry[4]}`)).toEqual([
    "Bisht MEN",
    "Tie MEN",
    "Rug HOME",
  ]);
});

test("a column of prices that names no service is pointed out, and can be given one", async () => {
  const laundry = await createLaundry();
  const csv = "S.No,Item,Dry Clean,Ironing only,Notes\n7,Bisht,AED 60,30,Handle with care";

  const guessed = await dataOf(upload(laundry.owner, csv, "?preview=true"));
  const mapped = await dataOf(
    upload(laundry.owner, csv, "?columns=,name,price:clean-iron,price:ironing-only,"),
  );

  expect(guessed.warnings).toEqual([expect.stringContaining("“Dry Clean” seems to hold prices")]);
  expect(mapped.warnings).toEqual([]);
  expect((await added(laundry)).map((entry) => entry[2])).toEqual([6000, 3000]);
});

test("a workbook's formulas are rounded, its zeros and its total are no prices, and its other sheet is named", async () => {
  const laundry = await createLaundry();
  const top = ["Item", "Clean & Iron", "Ironing only"];
  const file = workbook({
    Men: [top, ["Bisht", 12.5 * 1.05, 13 / 3], ["Tie", "Free", 0.1 + 0.2 - 0.3], ["Total", 13.125, 13 / 3]],
    Women: [top, ["Kaftan", 24]],
    Notes: [["Checked in May"]],
  });

  const answer = await dataOf(
    laundry.owner.post("/api/price-list/import", file, { "content-type": workbookType }),
  );

  expect((await added(laundry)).map((entry) => entry.slice(0, 3))).toEqual([
    ["Bisht", "clean-iron", 1313],
    ["Bisht", "ironing-only", 433],
    ["Tie", "clean-iron", 0],
  ]);
  expect(answer.warnings).toEqual([expect.stringMatching(/^Only the sheet “Men” is read.*: Women$/)]);
});

test("a garment that is named once for several services has them all", async () => {
  const laundry = await createLaundry();
  const csv = "Group,Item,Unit,Service,Price\nHome,Rug,sqm,Clean & Iron,14\n,,,Ironing only,7";

  await dataOf(upload(laundry.owner, csv));

  expect(await added(laundry)).toEqual([
    ["Rug", "clean-iron", 1400, "m2", "Home"],
    ["Rug", "ironing-only", 700, "m2", "Home"],
  ]);
});

test("neither a price before VAT nor an express one is taken for the price", async () => {
  const laundry = await createLaundry();
  const taxed = "Item,Service,Price (excl. VAT),Price (incl. VAT)\nTie,Clean & Iron,10,10.50";

  const { warnings } = await dataOf(upload(laundry.owner, taxed));
  const express = await upload(laundry.owner, "Item,Ironing only,Ironing only (Express)\nTie,5,8\nCape,,30");

  expect(warnings).toEqual([expect.stringContaining("“Price (excl. VAT)” is left out")]);
  expect(express).toMatchObject({ status: 400, error: expect.stringContaining("could both be") });
  expect(await added(laundry)).toEqual([["Tie", "clean-iron", 1050, "piece", ""]]);
});

test("an import is undone without a colleague's later change, unless that was to the same price", async () => {
  const laundry = await createLaundry();
  const { owner } = laundry;
  const before = await listOf(laundry);
  const { undo } = await dataOf(upload(owner, "Item,Clean & Iron\nShirt,12\nTie,9"));
  await dataOf(upload(owner, "Item,Clean & Iron\nShirt,13\nSuit,40"));

  expect(await owner.patch("/api/settings", undo)).toMatchObject({ status: 409, code: "field_clash" });
  await dataOf(upload(owner, "Item,Clean & Iron\nShirt,12"));
  await dataOf(owner.patch("/api/settings", undo));

  expect(await listOf(laundry)).toEqual(
    before.map((entry) => (entry.id === "suit" ? { ...entry, priceFils: 4000 } : entry)),
  );
});

test("a list holds 2,000 prices: a longer file is refused whole, and the lines that overflow one by one", async () => {
  const laundry = await createLaundry();
  const file = (count) =>
    `Item,Clean & Iron\n${Array.from({ length: count }, (_, at) => `G${at},5`).join("\n")}`;

  expect(await upload(laundry.owner, file(2001))).toMatchObject({
    status: 400,
    error: "A price list holds up to 2,000 prices, and this one has 2,001",
  });
  expect(await listOf(laundry)).toHaveLength(11);
  expect((await dataOf(upload(laundry.owner, file(2000)))).counts).toMatchObject({
    added: 1989,
    refused: 11,
  });
  expect(await listOf(laundry)).toHaveLength(2000);
});

test("the export opens as text in Excel, imports back with no change, and fills another laundry", async () => {
  const entry = {
    serviceId: "clean-iron",
    nameAr: "",
    category: "",
    categoryAr: "",
    unit: "piece",
    priceFils: 1250,
  };
  const priceList = [
    {
      ...entry,
      id: "rug",
      name: 'Rug, "Persian"',
      nameAr: "سجاد",
      category: "Home",
      categoryAr: "المنزل",
      unit: "m2",
    },
    { ...entry, id: "sum", name: "=1+1", serviceId: "wash-fold", priceFils: 0 },
  ];
  const laundry = await createLaundry({ settings: { priceList } });
  const other = await createLaundry({ settings: { priceList: [] } });

  const { text: csv } = await laundry.owner.get("/api/price-list/export");

  expect(csv.split("\r\n")).toEqual([
    "\ufeffGarment,Clean & Iron,Ironing only,Duvets & Bulky Items,Sneakers Cleaning,Wash & Fold,Unit,Arabic name,Category,Arabic category",
    `"'=1+1",,,,,Free,Piece,,,`,
    '"Rug, ""Persian""",12.5,,,,,m²,سجاد,Home,المنزل',
    "",
  ]);
  expect(await dataOf(upload(laundry.owner, csv))).toMatchObject({
    counts: { present: 2 },
    warnings: [],
    undo: null,
  });
  await dataOf(upload(other.owner, csv));
  expect(await listOf(other)).toEqual(
    priceList.toReversed().map((one) => ({ ...one, id: expect.any(String) })),
  );
  expect(await listOf(laundry)).toEqual(priceList);
});
