import { describeLine, lineView } from "@hamper/domain/billing/line-view";
import { formatList } from "@hamper/domain/language/format-list";
import { formatPrice } from "@hamper/domain/money/fils";
import { priceBill, type Terms } from "@hamper/domain/pricing/price-bill";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** Why the estimate is more than the count: uncounted services, a top-up, the delivery fee and the tip. */
export function AlsoIncluded({ terms }: { terms: Terms }): ReactNode {
  const parts = priceBill(terms).flatMap((line) =>
    line.kind !== "item" && line.amountFils
      ? `${describeLine(lineView(line))} (${formatPrice(line.amountFils)})`
      : [],
  );
  return parts.length > 0 && <small>{m.count_includes({ parts: formatList(parts) })}</small>;
}
