import { type SQL, sql } from "drizzle-orm";
import type { Invariant } from "./invariant.ts";
import { everyOrder } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const lines = sql`jsonb_to_recordset(lines) line(kind text, quantity numeric, "unitPriceFils" int, "amountFils" int)`;

const linesWhere = (test: SQL): SQL =>
  sql`(select coalesce(sum("amountFils"), 0) from ${lines} where ${test})`;

const work = linesWhere(sql`kind in ('service', 'item', 'quote')`);
const subtotal = linesWhere(sql`kind not in ('express', 'same_day', 'delivery_fee', 'tip')`);
const sameDayPercent = sql`(same_day ->> 'percent')::int`;

/** An order's stored lines make its total, and follow from its own rates, whatever the laundry's are now. */
export const billsAddUp: Invariant = sumsAgree(everyOrder, [
  ["The lines come to", linesWhere(sql`true`), sql`total_fils`],
  [
    "The pieces are charged",
    linesWhere(sql`quantity is not null`),
    sql`(select sum(round(quantity * "unitPriceFils")) from ${lines})`,
  ],
  ["The top-up is", linesWhere(sql`kind = 'minimum_order'`), sql`greatest(0, minimum_order_fils - ${work})`],
  [
    "Express is",
    linesWhere(sql`kind = 'express'`),
    sql`case when billed and express then round(${subtotal} * least(express_percent, case when same_day_promise = 'missed' then ${sameDayPercent} end) / 100.0) end`,
  ],
  [
    "Same day is",
    linesWhere(sql`kind = 'same_day'`),
    sql`case when billed and same_day_promise = 'stands' then round(${subtotal} * ${sameDayPercent} / 100.0) end`,
  ],
  [
    "The delivery fee is",
    linesWhere(sql`kind = 'delivery_fee'`),
    sql`case when ${work} >= free_delivery_above_fils then 0 else delivery_fee_fils end`,
  ],
  ["The tip is", linesWhere(sql`kind = 'tip'`), sql`round(${subtotal} * tip_percent / 100.0)`],
]);
