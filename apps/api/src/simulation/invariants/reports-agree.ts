import { sumOf } from "@hamper/domain/sum-of";
import { addDays } from "@hamper/domain/time/dubai-time";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyDocument, everyPayment, everyRealOrder } from "./subjects.ts";

/** What each account should stand at, debits less credits, from the documents, the ledger, the opening balances and the channels' entries alone. */
const balances = sql`
  select partner_id, account, fils from (${everyDocument}) document, lateral (values
    ('receivables', sign * total_fils), ('vat', -sign * vat_fils), ('tips', -sign * tip_fils),
    (case sign when 1 then 'sales' else 'sales_credits' end, -sign * (total_fils - tip_fils - vat_fils))) line(account, fils)
  union all
  select partner_id, account, fils from (${everyPayment}) payment, lateral (values
    (method, sign * amount_fils), ('receivables', -sign * amount_fils)) line(account, fils)
  union all
  select partner_id, account, fils from (${everyRealOrder}) orders, lateral (values
    ('receivables', opening_used), ('opening_balance', -opening_used)) line(account, fils)
  union all
  select partner_id, account, fils from channel_entries, lateral (values
    ('commission', commission_fils), ('payouts', received_fils), ('channel', -commission_fils - received_fils)) line(account, fils)`;

/** The owner's trial balance and cash-ups, and the journal and documents as a key pages through them, agree with the rows. */
export const reportsAgree: Invariant = () =>
  async function* ({ rows, laundries }: Evidence): AsyncGenerator<Breach> {
    for (const { id, slug, api, period } of laundries) {
      const moves = await rows<{ account: string; fils: number }>(
        sql`select account, fils from (${balances}) moves where partner_id = ${id}`,
      );
      const due = (...accounts: string[]): number =>
        sumOf(moves, ({ account, fils }) => (accounts.includes(account) ? fils : 0));
      const { accounts, owed } = await api("GET /api/trial-balance", { query: {} });
      const journal = await everyPage((cursor) => api("GET /api/journal", { query: { cursor, limit: 50 } }));
      const documents = await everyPage((cursor) =>
        api("GET /api/invoices", { query: { cursor, limit: 15 } }),
      );
      const cashUps = [];
      for (let date = period.from; date <= period.to; date = addDays(date, 1))
        cashUps.push(...(await api("GET /api/reports/cash-up", { query: { date } })));
      const takings = cashUps.flatMap((cashUp) => cashUp.takings);
      const statements = await api("GET /api/channel-statements", { query: {} });

      const figures: [what: string, shown: number | null, due: number][] = [
        ...accounts.flatMap(({ account, closingFils }): typeof figures => [
          [`${account} in the trial balance`, closingFils, due(account)],
          [
            `${account} in the journal`,
            sumOf(journal, (line) => (line.account === account ? line.debitFils - line.creditFils : 0)),
            due(account),
          ],
        ]),
        [
          "what is owed",
          owed && owed.unpaidFils - owed.refundsDueFils + owed.inProgressFils,
          due("receivables"),
        ],
        [
          "its cash-ups",
          sumOf(takings, ({ kind, amountFils }) => (kind === "refund" ? -amountFils : amountFils)),
          due("cash", "card_terminal"),
        ],
        ["what its channels owe", sumOf(statements, ({ owedFils }) => owedFils), due("channel")],
        ["its documents' sales", sumOf(documents, ({ netFils }) => netFils), -due("sales", "sales_credits")],
        ["its documents' VAT", sumOf(documents, ({ vatFils }) => vatFils), -due("vat")],
      ];
      for (const [what, shown, right] of figures)
        if (shown !== right) yield { fault: `${slug} shows ${what} as ${shown} fils, not ${right}` };
    }
  };

async function everyPage<Row>(
  read: (cursor?: string) => Promise<{ data: Row[]; nextCursor: string | null }>,
  cursor?: string,
): Promise<Row[]> {
  const { data, nextCursor } = await read(cursor);
  return nextCursor === null ? data : [...data, ...(await everyPage(read, nextCursor))];
}
