import * as v from "valibot";
import { line, maxNameLength, wholeNumber } from "../input/fields.ts";
import { Key, PositiveFils } from "../payments/payment.ts";
import { CalendarDate } from "../time/calendar-date.ts";

const PayoutId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export const PayoutRequest = v.object({
  key: Key,
  direction: v.picklist(["received", "paid"]),
  amountFils: PositiveFils,
  date: CalendarDate,
  reference: v.optional(line(maxNameLength), ""),
  /** Two people who record the same transfer have different keys, but saw the same list. */
  expectedVersion: v.number(),
});
export type PayoutRequest = v.InferOutput<typeof PayoutRequest>;

export const VoidRequest = v.object({ payoutId: PayoutId });

const Payout = v.object({
  id: v.number(),
  date: v.string(),
  /** Negative if the laundry paid the channel. */
  receivedFils: v.number(),
  reference: v.string(),
  by: v.nullable(v.string()),
  voided: v.boolean(),
  voidedBy: v.nullable(v.string()),
});
export type Payout = v.InferOutput<typeof Payout>;

/** What the office has recorded about a channel, newest first. `version` rises with each payout and each void. */
export const Dealings = v.object({
  version: v.number(),
  payouts: v.array(Payout),
  rates: v.array(
    v.object({
      id: v.number(),
      percent: v.number(),
      since: v.string(),
      at: v.string(),
      by: v.nullable(v.string()),
    }),
  ),
});
export type Dealings = v.InferOutput<typeof Dealings>;
