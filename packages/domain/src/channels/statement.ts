import * as v from "valibot";
import { Id } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { sumOf } from "../sum-of.ts";
import { OpenPeriod, runsForward } from "../time/period.ts";
import { NamedChannel } from "./channel.ts";

const filters = { ...OpenPeriod.entries, channelId: v.optional(Id) };

export const StatementFilter = v.pipe(v.object(filters), runsForward());
export type StatementFilter = v.InferOutput<typeof StatementFilter>;

export const StatementOrdersQuery = v.pipe(v.object({ ...filters, ...Paging.entries }), runsForward());

const described = (description: string): v.GenericSchema<number> =>
  v.pipe(v.number(), v.description(description));

const ofOrders = {
  delivered: described("Orders handed over, less handovers that were taken back."),
  salesFils: described("What delivered orders cost their customers, with VAT, less tips and credits."),
  takenFils: described("What the channel took from customers, less what it gave back."),
  commissionFils: v.number(),
};

const Figures = v.object({
  ...ofOrders,
  receivedFils: described("Payouts from the channel to the laundry, less those the other way."),
});
export type Figures = v.InferOutput<typeof Figures>;

/** A channel's figures for a period. A balance is what it owes, and is negative when the laundry owes it. */
export const ChannelStatement = v.object({
  channel: NamedChannel,
  commissionPercent: described("The rate for orders delivered today."),
  openingFils: described("What the channel owed when the period began. Negative if it was owed."),
  ...Figures.entries,
  closingFils: described("The opening balance, plus what it took, less commission and payouts."),
  owedFils: described("What it owes now, whatever the period."),
});
export type ChannelStatement = v.InferOutput<typeof ChannelStatement>;

/** An order's part of a period's figures. */
export const StatementOrder = v.object({
  id: v.string(),
  reference: v.string(),
  externalId: v.nullable(v.string()),
  channel: NamedChannel,
  ...ofOrders,
});
export type StatementOrder = v.InferOutput<typeof StatementOrder>;

export function addUp(parts: Partial<Figures>[]): Figures {
  const sum = (figure: keyof Figures): number => sumOf(parts, (part) => part[figure] ?? 0);
  return {
    delivered: sum("delivered"),
    salesFils: sum("salesFils"),
    takenFils: sum("takenFils"),
    commissionFils: sum("commissionFils"),
    receivedFils: sum("receivedFils"),
  };
}

export function owedFilsOf(parts: Partial<Figures>[]): number {
  const { takenFils, commissionFils, receivedFils } = addUp(parts);
  return takenFils - commissionFils - receivedFils;
}
