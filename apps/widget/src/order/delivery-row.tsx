import type { BookingTerms } from "@hamper/domain/orders/booking-terms";
import { freeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { priceBill } from "@hamper/domain/pricing/price-bill";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { freeAboveOf } from "@hamper/domain/pricing/van-charges";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";

/** An estimate's line for delivery, with how far it is from being free. */
export function DeliveryRow({ terms }: { terms: BookingTerms }): ReactNode {
  const lines = priceBill(terms);
  const note = freeDeliveryNote(lines, freeAboveOf(terms));
  return <AmountRow label={m.delivery_fee()} note={note} fils={totalsOf(lines).deliveryFeeFils} />;
}
