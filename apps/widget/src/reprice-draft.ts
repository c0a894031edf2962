import type { Flow } from "@hamper/domain/catalogue/flow";
import { useDraft } from "./draft.ts";
import { ratesOf, type Shown, usePrices } from "./prices.ts";

/** Puts the draft's services at the prices last heard, drops any that are no longer offered, and notes what was shown. */
export function repriceDraft(flow: Flow, shown: Shown): void {
  const prices = usePrices.getState();
  const services = shown.services.flatMap(({ id }) => prices.offers[flow].filter((offer) => offer.id === id));
  // First, since a flow may answer an empty draft by changing its step, which forgets outdated prices.
  useDraft.setState({ services });
  if (JSON.stringify([shown.services, ratesOf(shown)]) !== JSON.stringify([services, ratesOf(prices)]))
    usePrices.setState({ outdated: shown });
}
