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
