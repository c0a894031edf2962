import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import type { Action } from "./action.ts";
import type { EventDetails, EventName, HistoryEntry } from "./history.ts";

/** Here the office's words are a reason that a channel must pass on to its customer. */
const explained: EventName[] = [
  "reject",
  "cancel",
  "set_status",
  "reschedule",
  "send_quote",
  "fail_pickup",
  "fail_delivery",
];

/** Whatever else staff or the laundry's own systems write is for colleagues, and may speak of the customer's other orders. */
export function entryForChannel(entry: HistoryEntry, { isItsOwn }: { isItsOwn: boolean }): HistoryEntry {
  const { kind } = entry.actor;
  const isLaundrys = kind === "person" || (kind === "api_key" && !isItsOwn);
  const isPrivate = isLaundrys && !explained.includes(entry.event);
  return { ...entry, note: isPrivate ? "" : entry.note, details: detailsForChannel(entry.details) };
}

/** A payment may have been corrected to or from an order that is not the channel's. */
export function detailsForChannel({ movedTo, movedFrom, ...details }: EventDetails): EventDetails {
  return details;
}

/** Prices are the laundry's: a channel may count by the price list, but names no amount of its own. */
export function checkChannelAction(action: Action): void {
  const field = pricingField(action);
  if (field) throw new Refusal("forbidden", m.channel_sets_no_price(), field);
}

function pricingField(action: Action): string | undefined {
  if (action.action === "send_quote") return "action";
  if (action.action !== "itemise") return undefined;
  if (action.discount) return "discount";
  const priced = action.items.findIndex(({ priceFils }) => priceFils !== undefined);
  return priced < 0 ? undefined : `items.${priced}.priceFils`;
}
