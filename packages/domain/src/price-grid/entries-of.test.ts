import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultPriceList } from "../billing/default-billing.ts";
import { units } from "../pricing/unit.ts";
import { renameCategory } from "./categories.ts";
import { withCell } from "./cells.ts";
import { entriesOf } from "./entries-of.ts";
import { blankRow, rowsOf } from "./price-row.ts";

const byId = (entries) => entries.toSorted((one, other) => one.id.localeCompare(other.id));

test("any list comes through the grid as it was, namesakes and all", () => {
  const entry = fc.record({
    serviceId: fc.constantFrom("a", "b", "c"),
    name: fc.constantFrom("Shirt", "shirt", "Rug", "بشت"),
    nameAr: fc.constantFrom("", "قميص"),
    category: fc.constantFrom("", "Men", "Home"),
    categoryAr: fc.constantFrom("", "رجال"),
    unit: fc.constantFrom(...units),
    priceFils: fc.nat(10_000_000),
  });
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 30, size: "max" }), (entries) => {
      const list = entries.map((one, at) => ({ ...one, id: `e${at}` }));
      const rows = rowsOf(list);
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      expect(byId(entriesOf(rows, list))).toEqual(byId(list));
    }),
    { seed: 17 },
  );
});

test("a renamed garment keeps its ids, and a new price gets one of its own", () => {
  const saved = defaultPriceList.slice(0, 1);
  const renamed = withCell(rowsOf(saved)[0], "name", " Formal  shirt ", []);

  const entries = entriesOf([withCell(renamed, "price:ironing-only", "7", [])], saved);

  expect(entries.map(({ id, name, priceFils }) => [id, name, priceFils])).toEqual([
    ["shirt", "Formal shirt", 1000],
    ["formal-shirt-ironing-only", "Formal shirt", 700],
  ]);
});

test("a row is still itself once its first price has gone, or once it has been saved", () => {
  const [shirt] = defaultPriceList;
  const ironed = { ...shirt, id: "ironed", serviceId: "ironing-only" };
  const earlier = [...rowsOf([shirt, ironed]), { ...blankRow("typed"), name: "Tie" }];

  const rows = rowsOf([ironed, { ...shirt, id: "tie", name: "Tie" }], earlier);

  expect(rows.map(({ id }) => id)).toEqual(["shirt", "typed"]);
});

test("a category that is given another's name joins it", () => {
  const rows = [
    { ...blankRow("a"), category: "Gents" },
    { ...blankRow("b"), category: "Men", categoryAr: "رجال" },
    blankRow("c"),
  ];

  const renamed = renameCategory(rows, "Gents", { category: "men", categoryAr: "" });

  expect(renamed.map(({ category, categoryAr }) => category + categoryAr)).toEqual([
    "Menرجال",
    "Menرجال",
    "",
  ]);
});
