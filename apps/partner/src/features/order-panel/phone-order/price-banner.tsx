import type { BookingTerms } from "@hamper/domain/orders/booking-terms";
import { estimateChange, priceChanges } from "@hamper/domain/orders/price-changes";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";

/** Prices can change while the form is open, after the caller has been told them. */
export function PriceBanner({ told, terms }: { told: BookingTerms; terms: BookingTerms }): ReactNode {
  const changes = priceChanges(told, terms);
  if (changes.length === 0) return null;
  const total = estimateChange(estimateOf(told).totalFils, estimateOf(terms).totalFils);
  return (
    <Banner tone="warning">
      <p className="font-medium">{changes.join(" ")}</p>
      <p>
        {terms.services.length > 0 && total} {m.phone_order_price_changed()}
      </p>
    </Banner>
  );
}
