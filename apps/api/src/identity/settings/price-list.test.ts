import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { mixedPrices, shirts } from "../../testing/prices.ts";
import { priceLists } from "../partners/tables.ts";

const mixedLaundry = () => createLaundry({ settings: { priceList: mixedPrices } });
const listOf = async ({ owner }) => (await dataOf(owner.get("/api/settings"))).priceList;
const oldShape = mixedPrices.map(({ category, categoryAr, unit, ...entry }) => entry);
const longest = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...{ id: `${index}`.padStart(40, "i"), serviceId: "s".repeat(40), priceFils: 10_000_000, unit: "metre" },
    ...{ name: `${index}`.padStart(100, "ق"), nameAr: "ق".repeat(100) },
    ...{ category: "ق".repeat(60), categoryAr: "ق".repeat(60) },
  }));

test("2,000 of the longest entries are saved with what they were, even from a program that escapes Arabic", async () => {
  const was = longest(2000);
  const laundry = await createLaundry({ settings: { priceList: was } });
  const priceList = was.map((entry) => ({ ...entry, priceFils: 500 }));
  const escaped = JSON.stringify({ priceList, was: { priceList: was } }).replaceAll("ق", "\\u0642");

  await dataOf(laundry.integrator.patch("/api/settings", escaped, { "content-type": "application/json" }));

  expect(await listOf(laundry)).toEqual(priceList);
});

test("a list that is too long is refused with the limit, and so is the rest of its patch", async () => {
  const laundry = await mixedLaundry();

  const answer = await laundry.owner.patch("/api/settings", { name: "Other", priceList: longest(2001) });
  const unsupplied = await laundry.owner.patch("/api/settings", { trn: "100123456700003", priceList: [] });

  expect(answer).toMatchObject({
    status: 400,
    field: "priceList",
    error: "A price list holds up to 2,000 prices, and this one has 2,001",
  });
  expect(unsupplied).toMatchObject({ status: 400, field: "invoiceAddress" });
  expect(await dataOf(laundry.owner.get("/api/settings"))).toMatchObject({
    name: "Marina Laundry",
    priceList: mixedPrices,
  });
});

test.each([[undefined], [{ priceList: oldShape }]])(
  "a program that knows no categories or units wipes none",
  async (was) => {
    const laundry = await mixedLaundry();
    const [shirt, carpet] = oldShape;
    const added = { id: "tie", serviceId: "clean-iron", name: "Tie", priceFils: 700 };

    await dataOf(
      laundry.integrator.patch("/api/settings", {
        priceList: [shirt, { ...carpet, priceFils: 1300 }, added],
        was,
      }),
    );

    expect(await listOf(laundry)).toEqual([
      mixedPrices[0],
      { ...mixedPrices[1], priceFils: 1300 },
      { ...added, nameAr: "", category: "", categoryAr: "", unit: "piece" },
    ]);
  },
);

test("two editors of one price clash, and the first one's stays", async () => {
  const laundry = await mixedLaundry();
  const save = (priceFils) =>
    laundry.owner.patch("/api/settings", {
      priceList: mixedPrices.with(1, { ...mixedPrices[1], priceFils }),
      was: { priceList: mixedPrices },
    });

  await dataOf(save(1300));

  expect(await save(1400)).toMatchObject({
    status: 409,
    clashes: [{ field: "priceList.1.priceFils", mine: 1400, theirs: 1300 }],
  });
  expect((await listOf(laundry))[1].priceFils).toBe(1300);
});

test("anyone on any site reads the prices, garment by garment and in their language", async () => {
  const { customer } = await mixedLaundry();

  const { data, headers } = await customer.get("/api/price-list", { origin: "https://marketplace.example" });
  const arabic = await dataOf(customer.get("/api/price-list?lang=ar"));

  expect(headers["access-control-allow-origin"]).toBe("*");
  expect(data.map(({ id, priceInfo }) => `${id} ${priceInfo}`)).toEqual([
    "item:shirt AED 10 each",
    "item:shirt-ironed AED 4 each",
    "item:carpet AED 12 per m²",
    "item:socks AED 3 a pair",
    "item:curtain AED 18.33 per metre",
    "item:towels AED 9 per kg",
  ]);
  expect(data[0].garment).toBe(data[1].garment);
  expect(data[2]).toMatchObject({
    name: "Carpet",
    category: "Home",
    serviceId: "duvets-bulky",
    unit: "m2",
    takesFraction: true,
    priceFils: 1200,
  });
  expect(arabic[2]).toMatchObject({
    name: "سجادة",
    category: "المنزل",
    priceInfo: expect.stringContaining("للمتر المربع"),
  });
});

test("a hidden service's prices are left out, and those under no service are not", async () => {
  const stray = { ...mixedPrices[0], id: "stray", serviceId: "dry-cleaning" };
  const { owner, customer } = await createLaundry({
    settings: { priceList: [...mixedPrices.slice(0, 2), stray] },
  });

  await dataOf(owner.patch("/api/settings/services/duvets-bulky", { hidden: true }));

  expect(await dataOf(customer.get("/api/price-list"))).toMatchObject([
    { id: "item:shirt", serviceName: "Clean & Iron" },
    { id: "item:stray", serviceName: "" },
  ]);
});

test("the list is searched in both languages, narrowed to a service, and paged", async () => {
  const { customer } = await mixedLaundry();
  const read = async (query) => {
    const { data, nextCursor } = await customer.get(`/api/price-list?${query}`);
    return [data.map(({ id }) => id.slice(5)).join(), nextCursor];
  };

  expect(await read("q=home+CUR")).toEqual(["curtain", null]);
  expect(await read("q=قميص&service=ironing-only")).toEqual(["shirt-ironed", null]);
  expect(await read("limit=4")).toEqual(["shirt,shirt-ironed,carpet,socks", "4"]);
  expect(await read("limit=4&cursor=4")).toEqual(["curtain,towels", null]);
});

test("a list that has not changed is not sent again", async () => {
  const { customer, owner } = await mixedLaundry();
  const { headers } = await customer.get("/api/price-list");
  const again = () =>
    customer.get("/api/price-list", { "if-none-match": headers.etag, "accept-encoding": "identity" });

  expect(headers["cache-control"]).toBe("no-cache");
  expect(await again()).toMatchObject({ status: 304, text: "" });
  await dataOf(owner.patch("/api/settings", { priceList: mixedPrices.slice(1) }));
  expect((await again()).data).toHaveLength(5);
});

test("only a request that counts or shows garments reads the list", async () => {
  const laundry = await mixedLaundry();
  const { owner, installation } = laundry;
  // Any read now fails.
  await installation.db.delete(priceLists).where(eq(priceLists.partnerId, laundry.id));

  const order = await laundry.advance(await laundry.book(), "picked_up");
  const counting = await owner.post(`/api/orders/${order.id}/actions`, {
    action: "itemise",
    items: [shirts(1)],
  });
  await laundry.advance(order, "delivered");
  const settings = await dataOf(owner.patch("/api/settings?omit=priceList", { name: "Renamed" }));

  expect(counting.status).toBe(500);
  expect(settings.name).toBe("Renamed");
  expect(settings).not.toHaveProperty("priceList");
  expect(await dataOf(owner.get("/api/settings?omit=priceList"))).toEqual(settings);
});
