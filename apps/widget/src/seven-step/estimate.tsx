import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { askAboveFilsOf } from "../checkout/ask-above.tsx";
import { useDraft } from "../draft.ts";
import { AmountRow } from "../order/amount-row.tsx";
import { DeliveryRow } from "../order/delivery-row.tsx";
import { EstimateNotes } from "../order/estimate-notes.tsx";
import { surchargeOf } from "../order/speed-note.tsx";
import { TopUpRow } from "../order/top-up-row.tsx";
import { WorkRows } from "../order/work-rows.tsx";
import { useTerms } from "../services/use-terms.ts";
import { useSettledArea } from "../settled-area.ts";
import { storefront } from "../storefront.ts";

export function Estimate(): ReactNode {
  const askAbove = useDraft((draft) => draft.askAbove);
  const awaitsArea = !useSettledArea().trim() && storefront.zoned;
  const terms = useTerms("seven-step");
  const { totalFils } = estimateOf(terms);
  return (
    <>
      <dl className="amounts">
        <WorkRows terms={terms} />
        <TopUpRow terms={terms} />
        {terms.deliveryFeeFils > 0 && <DeliveryRow terms={terms} />}
        <AmountRow total label={m.estimated_total()} fils={totalFils} />
      </dl>
      {awaitsArea && <small>{m.zone_estimate_awaits_area()}</small>}
      <EstimateNotes surcharge={surchargeOf(terms)} askAboveFils={askAboveFilsOf(askAbove)} />
    </>
  );
}
