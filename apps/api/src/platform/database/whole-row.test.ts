import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { legs, orders } from "../../orders/records/tables.ts";
import { createLaundry } from "../../testing/laundry.ts";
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
