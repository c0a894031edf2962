import { m } from "@hamper/messages";
import type { Service } from "../catalogue/service.ts";
import { nameIn } from "../language/name-in.ts";
import { formatAed } from "../money/fils.ts";
import { estimateOf } from "../pricing/estimate.ts";
import { sumOfLines } from "../pricing/totals.ts";
import { Refusal } from "../refusal.ts";
import { linesOnShow } from "./accept-quote.ts";
import { countChanges } from "./booking-count.ts";
import type { BookingTerms } from "./booking-terms.ts";
import type { ExpectedPrice } from "./expected-price.ts";
import type { Order } from "./order.ts";
import { estimateChange, priceChanges } from "./price-changes.ts";

/** Refuses a booking whose customer saw another price. A caller who does not say what was seen is never refused. */
export function checkPrice(
  { expectedTotalFils, expectedRates }: ExpectedPrice,
  terms: BookingTerms,
  catalogue: Service[],
): void {
  const { totalFils } = estimateOf(terms);
  const seenFils = expectedTotalFils ?? totalFils;
  const booked = expectedRates?.services?.filter((seen) => terms.services.some(({ id }) => id === seen.id));
  // A hidden service counts 0, and has only the name that the caller gave it.
  const services = terms.services.map((service) => {
    const listed = service.unknown && catalogue.find(({ id }) => id === service.id);
    return listed ? { ...service, name: nameIn(listed) } : service;
  });
  const seenItems = terms.items.map((item) => ({
    ...item,
    ...expectedRates?.items?.find(({ id }) => id === item.id),
  }));
  const changes = [
    ...priceChanges({ ...expectedRates, services: booked }, { ...terms, services }),
    ...countChanges(seenItems, terms.items),
  ];
  if (changes.length === 0 && seenFils === totalFils) return;

  const withdrawn = services
    .filter(({ unknown }) => unknown)
    .map(({ name }) => m.price_change_withdrawn({ service: name }));
  const estimate = expectedTotalFils == null ? [] : [estimateChange(seenFils, totalFils)];
  const sentences = new Set([m.price_changed(), ...withdrawn, ...changes, ...estimate]);
  const field = seenFils === totalFils ? "expectedRates" : "expectedTotalFils";
  throw new Refusal("price_changed", [...sentences].join(" "), field);
}

/** Refuses a change that has brought the order to another total than the one on its maker's screen. */
export function checkTotal(changed: Order, seenFils: number | undefined): void {
  const totalFils = sumOfLines(linesOnShow(changed));
  if (seenFils === undefined || seenFils === totalFils) return;
  const amounts = { before: formatAed(seenFils), after: formatAed(totalFils) };
  throw new Refusal("price_changed", m.price_total_changed(amounts), "expectedTotalFils");
}
