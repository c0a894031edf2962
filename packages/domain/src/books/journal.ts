import * as v from "valibot";
import { line, maxNameLength, wholeNumberText } from "../input/fields.ts";
import { Paging, SortedCursor } from "../input/paging.ts";
import { sortSchema } from "../input/sort.ts";
import { invoiceKinds } from "../invoices/invoice.ts";
import { paymentMethods } from "../payments/methods.ts";
import { entryMarks } from "../payments/payment.ts";
import { OpenPeriod, runsForward } from "../time/period.ts";
import { accounts } from "./accounts.ts";

const filters = {
  ...OpenPeriod.entries,
  q: v.optional(line(maxNameLength)),
  account: v.optional(v.picklist(accounts)),
};

export const JournalFilter = v.pipe(v.object(filters), runsForward());
export type JournalFilter = v.InferOutput<typeof JournalFilter>;

const LineLimit = v.optional(wholeNumberText(1, 1000), "500");

/** `limit` counts lines. */
export const JournalQuery = v.pipe(
  v.object({ ...filters, limit: LineLimit, cursor: Paging.entries.cursor }),
  runsForward(),
);
export type JournalQuery = v.InferOutput<typeof JournalQuery>;

export const entrySortKeys = ["date", "entry", "order", "account", "debit", "credit"] as const;
export type EntrySortKey = (typeof entrySortKeys)[number];

/** The journal as the office pages through it. */
export const EntryQuery = v.pipe(
  v.object({ ...filters, limit: LineLimit, sort: sortSchema(entrySortKeys), cursor: SortedCursor }),
  runsForward(),
);
export type EntryQuery = v.InferOutput<typeof EntryQuery>;

const Line = v.object({
  id: v.number(),
  account: v.picklist(accounts),
  debitFils: v.number(),
  creditFils: v.number(),
});

/** What an entry records: a document, money that moved, an opening balance that was set against its bill, or a channel's commission. */
const Source = v.object({
  entryId: v.number(),
  at: v.string(),
  kind: v.picklist([...invoiceKinds, "payment", "refund", "opening_balance_used", "commission", "payout"]),
  invoiceNumber: v.nullable(v.string()),
  paymentId: v.nullable(v.number()),
  mark: v.nullable(v.picklist(entryMarks)),
  branchId: v.string(),
  orders: v.array(v.object({ id: v.string(), reference: v.string() })),
});

/** A line as a key reads it, which names nobody. */
export const JournalRow = v.object({ ...Line.entries, date: v.string(), ...Source.entries });
export type JournalRow = v.InferOutput<typeof JournalRow>;

/** An entry as the office reads it. */
export const JournalEntry = v.object({
  ...Source.entries,
  advance: v.boolean(),
  method: v.nullable(v.picklist(paymentMethods)),
  customer: v.nullable(v.string()),
  takenBy: v.nullable(v.string()),
  lines: v.array(Line),
});
export type JournalEntry = v.InferOutput<typeof JournalEntry>;
