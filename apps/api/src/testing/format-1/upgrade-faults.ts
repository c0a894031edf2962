import { sql } from "drizzle-orm";
import { rowsOf } from "../../platform/database/rows-of.ts";

/** Each is a query that finds nothing once every old row has been brought forward exactly once. */
const faults = {
  "lines do not add up to the total": `select from orders
    where total_fils <> (select sum((line->>'amountFils')::int) from jsonb_array_elements(lines) line)`,
  "an order is not its customer's, at the first branch and 50%": `select from orders
    where (branch_id, payer_kind, payer_id, express_percent) <> (partner_id, 'customer', customer_id, 50)`,
  "a document is not wholly one order's": `select from invoices i
    left join invoice_shares s on s.invoice_id = i.id left join orders o on o.id = s.order_id
    where (s.total_fils, s.tip_fils, s.vat_fils, o.payer_id, o.branch_id)
      is distinct from (i.total_fils, i.tip_fils, i.vat_fils, i.payer_id, i.branch_id)`,
  "a payment is not wholly one order's": `select from payments p
    left join allocations a on a.payment_id = p.id left join orders o on o.id = a.order_id
    where (a.amount_fils, o.payer_id, o.branch_id) is distinct from (p.amount_fils, p.payer_id, p.branch_id)`,
  "allocations are not what was paid": `select from orders o
    left join allocations a on a.order_id = o.id left join payments p on p.id = a.payment_id group by o.id
    having o.paid_fils <> coalesce(sum(a.amount_fils * case p.kind when 'payment' then 1 when 'refund' then -1 end), 0)`,
  "a document is not in the journal once, balanced, on its day": `select from invoices i
    left join journal_lines j on j.invoice_id = i.id and j.at = i.issued_at group by i.id
    having (sum(debit_fils), sum(credit_fils)) is distinct from (i.total_fils, i.total_fils)`,
  "money is not in the journal once, balanced, on its day": `select from payments p
    left join journal_lines j on j.payment_id = p.id and j.at = p.at where p.kind <> 'credit' group by p.id
    having (sum(debit_fils), sum(credit_fils)) is distinct from (p.amount_fils, p.amount_fils)`,
};

/** What is wrong with a database of format 1 that has just been upgraded. */
export async function upgradeFaults(db) {
  const found = [];
  for (const [fault, query] of Object.entries(faults)) {
    const [{ count }] = await rowsOf(db, sql.raw(`select count(*)::int from (${query}) found`));
    if (count > 0) found.push(`${count} times ${fault}`);
  }
  return found;
}
