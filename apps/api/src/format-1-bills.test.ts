import { sumOfLines } from "@hamper/domain/pricing/totals";
import { like } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { orders } from "./orders/records/tables.ts";
import { facts, oldBills } from "./testing/format-1/fixture.ts";
import { openFormat1 } from "./testing/format-1/open.ts";

const rows = oldBills.map(({ terms }, index) => ({
  ...Object.fromEntries(
    Object.entries(terms).map(([name, value]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), value]),
  ),
  ...{ number: 5000 + index, link_token: `bill ${index}`, request_key: null },
}));

/** A copy of one order for each bill, with that bill's terms. */
const beforeUpgrade = `
  set search_path = public;
  insert into orders
  select copy.* from orders original, jsonb_array_elements($rows$${JSON.stringify(rows)}$rows$) terms,
    jsonb_populate_record(original, terms || jsonb_build_object('id', md5(terms::text))) copy
  where original.id = '${facts.orders.new}'`;

const isWork = ({ kind }) => kind === "item" || kind === "service";

test("whatever its terms, an order is stored with the lines that format 1 showed for it", async () => {
  const { installation, close } = await openFormat1("in place", {}, { beforeUpgrade });
  onTestFinished(close);

  const stored = await installation.db
    .select()
    .from(orders)
    .where(like(orders.linkToken, "bill %"))
    .orderBy(orders.number);

  expect(stored).toHaveLength(500);
  for (const [index, { lines, totalFils }] of oldBills.entries()) {
    const named = lines.map((line) => ({ nameAr: "", ...line, ...(!isWork(line) && { name: "" }) }));
    expect(stored[index].lines.map(({ unitPriceFils, ...line }) => line)).toEqual(named);
    expect(sumOfLines(stored[index].lines)).toBe(totalFils);
  }
  for (const { quantity, grams, unitPriceFils, amountFils } of stored.flatMap(({ lines }) => lines)) {
    const each = grams ? Math.round((1000 * amountFils) / grams) : amountFils / (quantity ?? 1);
    expect(unitPriceFils).toBe(amountFils === null ? null : each);
  }
  const shapes = stored.map(({ lines }) =>
    lines.flatMap((line) => (isWork(line) ? [] : line.kind)).join(" "),
  );
  expect(shapes).toContain("quote discount minimum_order express delivery_fee tip");
});
