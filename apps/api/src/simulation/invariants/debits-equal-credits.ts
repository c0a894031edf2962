import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyDocument, everyPayment, everyRealOrder } from "./subjects.ts";
import { type Sum, sumsAgree } from "./sums-agree.ts";

/** `source` is the journal's column that names the subject. `accounts` say what each is debited, less its credits. */
function entryOf(source: SQL, at: SQL, fils: SQL, accounts: [name: string, account: SQL, due: SQL][]): Sum[] {
  const ofLines = (sum: SQL): SQL => sql`(
    select ${sum} from journal_lines line where ${source} = subject.id
      and (line.partner_id, line.branch_id, line.at) = (subject.partner_id, subject.branch_id, subject.${at}))`;
  return [
    ["Its debits come to", ofLines(sql`sum(debit_fils)`), fils],
    ["Its credits come to", ofLines(sql`sum(credit_fils)`), fils],
    ...accounts.map(
      ([name, account, due]): Sum => [
        `It moves ${name} by`,
        ofLines(sql`sum(debit_fils - credit_fils) filter (where account = ${account})`),
        due,
      ],
    ),
  ];
}

const documents = sumsAgree(
  everyDocument,
  entryOf(sql`invoice_id`, sql`issued_at`, sql`total_fils`, [
    ["receivables", sql`'receivables'`, sql`sign * total_fils`],
    [
      "sales",
      sql`case sign when 1 then 'sales' else 'sales_credits' end`,
      sql`-sign * (total_fils - tip_fils - vat_fils)`,
    ],
    ["VAT", sql`'vat'`, sql`-sign * vat_fils`],
    ["tips", sql`'tips'`, sql`-sign * tip_fils`],
  ]),
);

const payments = sumsAgree(
  everyPayment,
  entryOf(sql`payment_id`, sql`at`, sql`abs(sign) * amount_fils`, [
    ["its method's account", sql`method`, sql`sign * amount_fils`],
    ["receivables", sql`'receivables'`, sql`-sign * amount_fils`],
  ]),
);

const channelEntries = sumsAgree(
  sql`select *, 'a channel''s entry' as name, order_id::text as about from channel_entries`,
  entryOf(sql`channel_entry_id`, sql`at`, sql`abs(commission_fils + received_fils)`, [
    ["commission", sql`'commission'`, sql`commission_fils`],
    ["payouts", sql`'payouts'`, sql`received_fils`],
    ["what channels owe", sql`'channel'`, sql`-commission_fils - received_fils`],
  ]),
);

const usedBy = (account: string): SQL => sql`(
  select sum(debit_fils - credit_fils) from journal_lines join order_events on order_events.id = event_id
  where order_id = subject.id and account = ${account})`;

const openingBalances = sumsAgree(everyRealOrder, [
  ["Its opening balance has settled", usedBy("receivables"), sql`opening_used`],
  ["Its opening balance has been lowered by", usedBy("opening_balance"), sql`-opening_used`],
]);

/** Each document, each payment, each channel's entry and each use of an opening balance is in the journal once, on the right accounts, and nothing else is there. */
export const debitsEqualCredits: Invariant = () =>
  async function* (evidence: Evidence): AsyncGenerator<Breach> {
    yield* documents()(evidence);
    yield* payments()(evidence);
    yield* channelEntries()(evidence);
    yield* openingBalances()(evidence);
    yield* await evidence.rows<Breach>(sql`
      select 'A line of ' || account || ' is not of one document, payment or event' as fault
      from journal_lines where num_nonnulls(invoice_id, payment_id, event_id, channel_entry_id) <> 1`);
  };
