import { eq, sql } from "drizzle-orm";
import { bigint, date, jsonb, numeric, pgTable, text } from "drizzle-orm/pg-core";
import { expect, test } from "vitest";
import { legs, orders } from "../../orders/records/tables.ts";
import { sharedInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { bytes, instant } from "./columns.ts";
import { wholeRow } from "./whole-row.ts";

test("a whole row is what its columns would give", async () => {
  const laundry = await createLaundry({ at: "2027-01-11 08:00:00.123" });
  const { id } = await laundry.advance(
    await laundry.book({ customerDetails: { firstName: 'ليلى "L" \\' } }),
    "picked_up",
  );
  const read = (fields) =>
    laundry.installation.db
      .select(fields)
      .from(orders)
      .innerJoin(legs, eq(legs.orderId, orders.id))
      .where(eq(orders.id, id))
      .orderBy(legs.kind);

  const whole = await read({ order: wholeRow(orders), leg: wholeRow(legs) });

  expect(whole).toStrictEqual(await read({ order: orders, leg: legs }));
  expect(whole.map(({ leg }) => leg.finishedAt)).toEqual([null, laundry.clock.now()]);
});

test("awkward values come back alike in any time zone, even if a column is named as its table is", async () => {
  const { db } = await sharedInstallation();
  const columns = { day: date(), at: instant(), big: bigint({ mode: "number" }), list: text().array() };
  const samples = pgTable("sample", { sample: jsonb(), ...columns });
  const others = sql`date '2027-01-01', timestamptz '2027-01-01 00:00:00.12Z', 9007199254740991, array['a,"b', null]`;

  const [whole, plain] = await db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'America/St_Johns'`);
    await tx.execute(sql`
      create temporary table sample (sample, day, at, big, list) on commit drop as
      select value::jsonb, ${others} from unnest(array['"text"', '"7"', 'null', '[0]', null]) value`);
    return [
      await tx.select({ row: wholeRow(samples) }).from(samples),
      await tx.select({ row: samples }).from(samples),
    ];
  });

  expect(whole).toStrictEqual(plain);
  expect(whole[0].row).toMatchObject({ sample: "text", at: new Date("2027-01-01T00:00:00.120Z") });
});

test.each([bytes(), numeric(), bigint({ mode: "bigint" })])(
  "a column that JSON would spoil is refused (%#)",
  (value) => {
    expect(() => wholeRow(pgTable("sample", { value }))).toThrow("sample.value");
  },
);
