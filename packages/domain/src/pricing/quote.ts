import type { ListedUnder } from "./item.ts";

/** A service that joined the order after its quote. `onTop` is null until the office says, and the price stays. */
export type AddedService = { id: string; onTop: boolean | null };

/** A price for all of an order's work, but for what was added since and is charged on top. */
export type Quote = { amountFils: number; note: string; accepted: boolean; added?: AddedService[] };

/** A booked service, a rate, an item or a line. */
export type Work = { id: string; service?: ListedUnder };

/** A service stands under itself, and one-off items share a blank id. */
export function serviceIdOf({ id, service }: Work): string {
  return service?.id ?? id;
}

export function isCovered(quote: Quote | null, work: Work): boolean {
  return quote?.accepted === true && !quote.added?.some(({ id, onTop }) => onTop && id === serviceIdOf(work));
}
