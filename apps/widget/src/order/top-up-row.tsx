import { formatPrice } from "@hamper/domain/money/fils";
import { topUpOf } from "@hamper/domain/pricing/estimate";
import type { Terms } from "@hamper/domain/pricing/price-bill";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";

/** An estimate's line for the minimum order, where its services come to less. */
export function TopUpRow({ terms }: { terms: Terms }): ReactNode {
  const fils = topUpOf(terms);
  if (fils === 0) return null;
  const note = m.booking_minimum_note({ minimum: formatPrice(terms.minimumOrderFils) });
  return <AmountRow label={m.bill_minimum_order()} note={note} fils={fils} />;
}
