import { formatAed } from "@hamper/domain/money/fils";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { workLines } from "@hamper/domain/pricing/price-bill";
import { sumOfLines, tipPercents } from "@hamper/domain/pricing/totals";
import { m } from "@hamper/messages";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import { AskAboveField } from "../../checkout/ask-above.tsx";
import { ChoiceGroup } from "../../components/choice-group.tsx";
import { useDraft } from "../../draft.ts";
import { TermsToAccept } from "../../laundry-terms/terms-to-accept.tsx";
import { AmountRow } from "../../order/amount-row.tsx";
import { DeliveryRow } from "../../order/delivery-row.tsx";
import { EstimateNotes } from "../../order/estimate-notes.tsx";
import { surchargeOf } from "../../order/speed-note.tsx";
import { Part } from "../../order/summary-parts.tsx";
import { TopUpRow } from "../../order/top-up-row.tsx";
import { useTerms } from "../../services/use-terms.ts";
import { PaymentMethod } from "../payment/payment-method.tsx";
import { useProgress } from "../progress.ts";
import { useProblems } from "../use-problems.ts";

export function PaymentStep(): ReactNode {
  const terms = useTerms("five-step");
  const tip = useDraft((draft) => draft.tip);
  const checked = useProgress((progress) => progress.checked);
  const problems = useProblems().payment;
  const totals = estimateOf(terms);
  return (
    <>
      <PaymentMethod />
      <ChoiceGroup
        legend={m.five_tip()}
        hint={m.five_tip_hint()}
        layout="row"
        value={tip}
        onChange={(tip) => useDraft.setState({ tip })}
        choices={tipPercents.map((percent) => ({
          value: percent,
          label:
            percent === 0 ? (
              m.five_no_tip()
            ) : (
              <>
                {m.five_tip_percent({ percent })}{" "}
                <small>{formatAed(estimateOf({ ...terms, tipPercent: percent }).tipFils)}</small>
              </>
            ),
        }))}
      />
      <AskAboveField error={checked ? problems.askAbove : undefined} />
      <div className="card">
        <Part icon={ReceiptText} title={m.five_payment_summary()}>
          <dl className="amounts">
            <AmountRow label={m.five_service_fee()} fils={sumOfLines(workLines(terms))} />
            <TopUpRow terms={terms} />
            <DeliveryRow terms={terms} />
            <AmountRow label={m.tip()} fils={totals.tipFils} />
            <AmountRow total label={m.estimated_total()} fils={totals.totalFils} />
          </dl>
          <EstimateNotes surcharge={surchargeOf(terms)} />
          <small>{m.five_pay_later()}</small>
        </Part>
      </div>
      <TermsToAccept />
    </>
  );
}
