import fc from "fast-check";
import { expect, test } from "vitest";
import { ratesFor } from "../billing/rates.ts";
import { defaultSettings } from "../partners/settings.ts";
import { longPriceList } from "../testing/long-price-list.ts";
import { indexTiles } from "./find-tiles.ts";
import { beginsNextEntry, readEntry } from "./read-entry.ts";
import { tilesOf } from "./tiles.ts";

const lists = { services: defaultSettings.services, priceList: longPriceList() };
const rates = ratesFor({ services: [], items: [], flow: "seven-step" }, lists);
const index = indexTiles(tilesOf(rates, lists, []));
const read = (typed, { open = "clean-iron", counts = new Map(), among = index } = {}) =>
  readEntry(typed, among, open, counts);
const idsOf = (tiles) => tiles.map(({ rate }) => rate.id);

test("booked services come first, and in each the most used, then the list's order", () => {
  const uses = [
    { id: "item:tie-1", bills: 2 },
    { id: "item:shirt-1", bills: 9 },
  ];
  const tiles = tilesOf(rates, lists, uses, ["ironing-only"]);

  expect(idsOf(tiles).slice(0, 3)).toEqual(["item:shirt-1", "item:tie-1", "item:shemagh-1"]);
  expect([...new Set(tiles.map(({ under }) => under.id))].slice(0, 3)).toEqual([
    "ironing-only",
    "wash-fold",
    "clean-iron",
  ]);
});

test("a service has its own tile only if it is by weight or lists no garments", () => {
  const washed = {
    ...lists,
    priceList: [...lists.priceList, { ...lists.priceList[0], id: "x", serviceId: "wash-fold" }],
  };
  const tiles = tilesOf(ratesFor({ services: [], items: [], flow: "seven-step" }, washed), washed, []);

  expect(idsOf(tiles).filter((id) => !id.startsWith("item:"))).toEqual(["wash-fold", "sneakers-cleaning"]);
});

test.each([
  ["5shi", "5", "item:shirt-0"],
  ["5 Shirts", "5", "item:shirt-0"],
  ["5 x shirt", "5", "item:shirt-0"],
  ["shirt 5", "5", "item:shirt-0"],
  ["shirt x5", "5", "item:shirt-0"],
  ["2 dresses", "2", "item:dress-0"],
  ["suit 3", "", "item:suit-3-piece-0"],
  ["tshirt", "", "item:t-shirt-0"],
  ["chefs", "", "item:chef-s-jacket-0"],
  ["wed dr", "", "item:wedding-dress-0"],
  ["case", "", "item:pillowcase-0"],
  ["du", "", "item:duvet-0"],
  ["du bul", "", "item:duvet-2"],
  ["shirt only", "", "item:shirt-1"],
  ["2,5 wash", "2,5", "wash-fold"],
  ["2.5kg", "2.5", "wash-fold"],
  ["7,5 ca", "7,5", "item:carpet-0"],
  ["٥ قم", "5", "item:shirt-0"],
  ["٢كندوره", "2", "item:kandura-0"],
  ["عبـــاية ٣", "3", "item:abaya-0"],
  ["افرول", "", "item:overalls-0"],
  ["٧٫٥ سجاد", "7٫5", "item:carpet-0"],
])("%s is %s of %s", (typed, count, id) => {
  const entry = read(typed);

  expect([entry.count, entry.found[0].rate.id]).toEqual([count, id]);
});

test("a garment's services follow each other, beginning with the open one", () => {
  expect(idsOf(read("duvet", { open: "duvets-bulky" }).found).slice(0, 4)).toEqual([
    "item:duvet-2",
    "item:duvet-0",
    "item:duvet-1",
    "item:duvet-cover-2",
  ]);
});

test("one letter finds the most used, but a whole name finds itself", () => {
  const among = indexTiles(tilesOf(rates, lists, [{ id: "item:duvet-cover-1", bills: 5 }]));

  expect(read("d", { among }).found[0].rate.id).toBe("item:duvet-cover-0");
  expect(read("duvet", { among }).found[0].rate.id).toBe("item:duvet-0");
});

test("a minus looks only among what is counted, and a count alone leaves the tiles as they are", () => {
  const counts = new Map([["item:suit-1", 2]]);

  expect(idsOf(read("-1s", { counts }).found)).toEqual(["item:suit-1"]);
  expect(read("١٢")).toEqual({ takesOff: false, count: "12", words: "" });
  expect(read("zebra").found).toEqual([]);
});

test.each([
  ["5sh", "3", true],
  ["٥ قم", "٣", true],
  ["5sh", "i", false],
  ["1", "2", false],
  ["shirt", "5", false],
  ["2 suit ", "3", false],
])("after %s, %s begins the next entry: %s", (typed, added, begins) => {
  expect(beginsNextEntry(typed, added)).toBe(begins);
});

test("every garment is the first found for its own name, in either language and after any count", () => {
  const entries = fc.constantFrom(...lists.priceList);
  fc.assert(
    fc.property(
      entries,
      fc.constantFrom("name", "nameAr"),
      fc.integer({ min: 1, max: 999 }),
      (entry, name, count) => {
        const typed = read(`${count} ${entry[name]}`, { open: entry.serviceId });
        expect([typed.count, typed.found[0].rate.id]).toEqual([String(count), `item:${entry.id}`]);
      },
    ),
    { seed: 17 },
  );
});
