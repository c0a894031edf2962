import { sumOfBasePrices } from "@hamper/domain/pricing/totals";
import { isExpress } from "@hamper/domain/scheduling/turnaround";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { askAboveFilsOf } from "../checkout/ask-above.tsx";
import { useDraft } from "../draft.ts";
import { AmountRow } from "../order/amount-row.tsx";
import { EstimateNotes } from "../order/estimate-notes.tsx";
import { storefront } from "../storefront.ts";

export function Estimate(): ReactNode {
  const { services, pickup, delivery, askAbove } = useDraft();
  const serviceFils = sumOfBasePrices(services);
  return (
    <>
      <dl className="amounts">
        {services.map(({ id, name, priceFils }) => (
          <AmountRow key={id} label={name} fils={priceFils} />
        ))}
        <AmountRow total label={m.estimated_total()} fils={serviceFils} />
      </dl>
      <EstimateNotes
        serviceFils={serviceFils}
        express={isExpress(
          { flow: "seven-step", expressPercent: storefront.expressPercent },
          pickup.date,
          delivery.date,
        )}
        askAboveFils={askAboveFilsOf(askAbove)}
      />
    </>
  );
}
