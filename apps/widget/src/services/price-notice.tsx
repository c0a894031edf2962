import { countChanges, countUnder } from "@hamper/domain/orders/booking-count";
import "./price-notice.css";
import type { Flow } from "@hamper/domain/catalogue/flow";
import { bookingTerms } from "@hamper/domain/orders/booking-terms";
import { estimateChange, priceChanges } from "@hamper/domain/orders/price-changes";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Notice } from "../components/notice.tsx";
import { useDraft } from "../draft.ts";
import { usePrices } from "../prices.ts";
import { useTerms } from "./use-terms.ts";

/** What has changed since the customer last saw the price, if anything that applies to their booking has. */
export function PriceNotice({ flow }: { flow: Flow }): ReactNode {
  const draft = useDraft();
  const { outdated } = usePrices();
  const terms = useTerms(flow);
  // Someone who had chosen no service had been shown no price.
  if (!outdated?.services.length) return null;
  const { services, count = draft.count } = outdated;
  const changes = [
    ...priceChanges(outdated, terms),
    ...countChanges(countUnder(terms.services, count), terms.items),
  ];
  if (changes.length === 0) return null;

  const before = bookingTerms(flow, { ...draft, services, count }, outdated);
  const [oldFils, newFils] = [estimateOf(before).totalFils, estimateOf(terms).totalFils];
  const emptied = draft.services.length === 0;
  const total = estimateChange(oldFils, newFils);
  const sentences = oldFils === newFils ? [...changes, total] : [total, ...changes];
  const [headline, ...details] = emptied
    ? [changes.join(" "), m.booking_choose_another()]
    : [...sentences, m.booking_not_booked_yet()];
  return (
    <Notice tone="warning">
      <div className="price-notice">
        <strong>{headline}</strong>
        <p>{details.join(" ")}</p>
      </div>
    </Notice>
  );
}
