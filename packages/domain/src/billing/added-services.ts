import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf, maxNameLength } from "../input/fields.ts";
import type { Terms } from "../pricing/price-bill.ts";
import { type AddedService, type Quote, serviceIdOf, type Work } from "../pricing/quote.ts";
import { Refusal } from "../refusal.ts";

/** For work that a quote did not know of: whether it is charged on top, or the quote covers it. */
export const AddedServices = v.pipe(
  listOf(v.object({ id: line(maxNameLength), onTop: v.nullable(v.boolean()) }), 100),
  v.check(
    (answers) => answers.every(({ onTop }) => onTop !== null),
    () => m.quote_added_unanswered(),
  ),
);

type Quoted = { quote: Pick<Quote, "added"> | null; services: Work[]; items: Work[] };

/** The services of `work` that the order's quote did not know of, each with its latest answer. */
export function addedServices(order: Quoted, work: Work[], answers: AddedService[] = []): AddedService[] {
  if (!order.quote) return [];
  const said = [...answers, ...(order.quote.added ?? [])];
  const earlier = [...order.services, ...order.items];
  // An item that was counted before items named their service is known by its own id.
  const wasThere = (now: Work): boolean =>
    earlier.some((then) => then.id === now.id || serviceIdOf(then) === serviceIdOf(now));
  const ids = work
    .filter((now) => !wasThere(now) || order.quote?.added?.some(({ id }) => id === serviceIdOf(now)))
    .map(serviceIdOf);
  return [...new Set(ids)].map((id) => ({ id, onTop: said.find((one) => one.id === id)?.onTop ?? null }));
}

/** The order's quote once its work has changed to this. */
export function quoteAfter(
  order: Terms,
  { services, items }: Pick<Terms, "services" | "items">,
  answers: AddedService[] = [],
): Quote | null {
  if (!order.quote) return null;
  const added = addedServices(order, [...services, ...items], answers);
  const stray = answers.find((answer) => !added.some(({ id }) => id === answer.id));
  if (stray) throw new Refusal("invalid", m.quote_not_added({ id: stray.id }), "addedServices");
  const { added: _, ...quote } = order.quote;
  return added.length > 0 ? { ...quote, added } : quote;
}
