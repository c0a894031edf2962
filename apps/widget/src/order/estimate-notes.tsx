import { formatAed, formatPrice } from "@hamper/domain/money/fils";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { storefront } from "../storefront.ts";

type Props = { serviceFils: number; express: boolean; askAboveFils?: number | null };

/** Everything that can make the final bill differ from the estimate. */
export function EstimateNotes({ serviceFils, express, askAboveFils = null }: Props): ReactNode {
  const { minimumOrderFils } = storefront;
  return (
    <div className="stack tight">
      {express && <ExpressNote serviceFils={serviceFils} />}
      <small>
        {m.booking_estimate_note()}{" "}
        {serviceFils < minimumOrderFils && m.booking_minimum_note({ minimum: formatPrice(minimumOrderFils) })}{" "}
        {askAboveFils !== null && m.booking_will_ask({ amount: formatPrice(askAboveFils) })}
      </small>
    </div>
  );
}

export function ExpressNote({ serviceFils }: { serviceFils: number }): ReactNode {
  const { expressPercent } = storefront;
  const billedFils = Math.max(serviceFils, storefront.minimumOrderFils);
  const { totalFils } = estimateOf({
    minimumOrderFils: billedFils,
    billed: true,
    express: true,
    expressPercent,
  });
  return (
    <p className="notice warning compact">
      {m.booking_express_note({
        percent: expressPercent,
        before: formatAed(billedFils),
        after: formatAed(totalFils),
      })}
    </p>
  );
}
