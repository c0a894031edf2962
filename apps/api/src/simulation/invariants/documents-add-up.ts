import { type SQL, sql } from "drizzle-orm";
import type { Invariant } from "./invariant.ts";
import { everyDocument } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const ofLines = (sum: SQL): SQL =>
  sql`(select ${sum} from jsonb_to_recordset(particulars -> 'lines') line(kind text, "amountFils" int, "vatFils" int))`;

const ofShares = (column: SQL): SQL =>
  sql`(select sum(share.${column}) from invoice_shares share where invoice_id = subject.id)`;

/** What its credit notes have left of an amount. */
const left = (amount: SQL): SQL => sql`(${amount} - (
  select coalesce(sum(${amount}), 0) from invoices
  where partner_id = subject.partner_id and particulars -> 'corrects' ->> 'number' = subject.number))`;

const taxed = sql`(total_fils - tip_fils)`;
const vatOn = (fils: SQL): SQL =>
  sql`case when particulars -> 'supplier' ->> 'trn' <> '' then round(${fils} * 5 / 105.0) else 0 end`;

/** A document's lines and its orders' shares make its totals. VAT is 5/105 of all but the tip, before and after credits. */
export const documentsAddUp: Invariant = sumsAgree(everyDocument, [
  ["Its lines come to", ofLines(sql`sum("amountFils")`), sql`total_fils`],
  ["Its lines' VAT comes to", ofLines(sql`sum("vatFils")`), sql`vat_fils`],
  [
    "A line's VAT is off by",
    sql`case kind when 'tax_invoice' then ${ofLines(
      sql`max(floor(abs("vatFils" - case kind when 'tip' then 0 else "amountFils" * 5 / 105.0 end)))`,
    )} end`,
    sql`0`,
  ],
  [
    "Its tip is",
    sql`tip_fils`,
    sql`case sign when 1 then ${ofLines(sql`sum("amountFils") filter (where kind = 'tip')`)} else tip_fils end`,
  ],
  ["Its shares come to", ofShares(sql`total_fils`), sql`total_fils`],
  ["Its shares' tips come to", ofShares(sql`tip_fils`), sql`tip_fils`],
  ["Its shares' VAT comes to", ofShares(sql`vat_fils`), sql`vat_fils`],
  ["Its VAT is", sql`vat_fils`, sql`case sign when 1 then ${vatOn(taxed)} else vat_fils end`],
  [
    "Its credit notes exceed it by",
    sql`-least(0, ${left(taxed)}, ${left(sql`tip_fils`)}, ${left(sql`vat_fils`)})`,
    sql`0`,
  ],
  [
    "Its credit notes leave VAT of",
    sql`case sign when 1 then ${left(sql`vat_fils`)} end`,
    sql`case sign when 1 then ${vatOn(left(taxed))} end`,
  ],
]);
