import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";

/** What the total on show is called: a quote that awaits its answer takes the estimate's place. */
export function totalLabel({ quote, total_is_estimate }: OrderView): string {
  if (quote?.offer) return m.quote_total_if_accepted();
  return total_is_estimate ? m.estimated_total() : m.total();
}
