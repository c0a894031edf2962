import { formatAed, formatPrice } from "@hamper/domain/money/fils";
import { expressPrices } from "@hamper/domain/pricing/express-prices";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** `serviceFils` is the service subtotal, with any top-up. */
type Express = { serviceFils: number; percent: number };

/** `minimumFils` is a minimum order that the estimate does not yet reach. */
type Props = { express?: Express | false; minimumFils?: number | null; askAboveFils?: number | null };

/** Everything that can make the final bill differ from the estimate. */
export function EstimateNotes({ express, minimumFils, askAboveFils = null }: Props): ReactNode {
  return (
    <div className="stack tight">
      {express && <ExpressNote {...express} />}
      <small>
        {m.booking_estimate_note()}{" "}
        {minimumFils ? `${m.booking_minimum_note({ minimum: formatPrice(minimumFils) })} ` : null}
        {askAboveFils !== null && m.booking_will_ask({ amount: formatPrice(askAboveFils) })}
      </small>
    </div>
  );
}

export function ExpressNote({ serviceFils, percent }: Express): ReactNode {
  const { withFils } = expressPrices([{ kind: "service", amountFils: serviceFils }], percent);
  return (
    <p className="notice warning compact">
      {m.booking_express_note({ percent, before: formatAed(serviceFils), after: formatAed(withFils) })}
    </p>
  );
}
