import "./price-groups.css";
import type { PublicPrice } from "@hamper/domain/billing/public-prices";
import { groupBy } from "@hamper/domain/group-by";
import type { ReactNode } from "react";

/** Rows are drawn this many at a time. */
export const batch = 100;

type Props = { prices: PublicPrice[]; byCategory: boolean; children: (price: PublicPrice) => ReactNode };

/** Rows of prices under their categories, or in the order given. */
export function PriceGroups({ prices, byCategory, children }: Props): ReactNode {
  const groups = groupBy(prices, ({ category }) => (byCategory ? category : ""));
  return [...groups].map(([heading, rows]) => (
    <div key={heading} className="price-group">
      {heading && <h3>{heading}</h3>}
      <ul>{rows.map(children)}</ul>
    </div>
  ));
}
