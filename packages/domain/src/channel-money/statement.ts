import * as v from "valibot";
import { NamedChannel } from "../channels/channel.ts";
import { Id } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { sumOf } from "../sum-of.ts";
import { OpenPeriod, runsForward } from "../time/period.ts";

const filters = { ...OpenPeriod.entries, channelId: v.optional(Id) };

export const StatementFilter = v.pipe(v.object(filters), runsForward());
export type StatementFilter = v.InferOutput<typeof StatementFilter>;

export const StatementOrdersQuery = v.pipe(v.object({ ...filters, ...Paging.entries }), runsForward());

const ofOrders = {
  delivered: v.number(),
  salesFils: v.number(),
  takenFils: v.number(),
  commissionFils: v.number(),
};

const Figures = v.object({
  ...ofOrders,
  receivedFils: v.number(),
});
export type Figures = v.InferOutput<typeof Figures>;

/** A channel's figures for a period. A balance is what it owes, and is negative when the laundry owes it. */
export const ChannelStatement = v.object({
  channel: NamedChannel,
  commissionPercent: v.number(),
  openingFils: v.number(),
  ...Figures.entries,
  closingFils: v.number(),
  owedFils: v.number(),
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
