import { formatAed } from "@hamper/domain/money/fils";
import { freeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { priceBill, type Terms } from "@hamper/domain/pricing/price-bill";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { freeAboveOf } from "@hamper/domain/pricing/van-charges";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** Beneath an estimate: the fee that is in it, and how far it is from being free. */
export function DeliveryNote({ terms }: { terms: Terms }): ReactNode {
  if (terms.deliveryFeeFils === 0) return null;
  const lines = priceBill(terms);
  const feeFils = totalsOf(lines).deliveryFeeFils;
  return (
    <small className="block font-normal text-muted text-xs">
      {feeFils > 0 && m.zone_includes_fee({ fee: formatAed(feeFils) })}{" "}
      {freeDeliveryNote(lines, freeAboveOf(terms))}
    </small>
  );
}
