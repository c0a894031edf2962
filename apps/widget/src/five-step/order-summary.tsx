import "./order-summary.css";
import { surchargePercent } from "@hamper/domain/catalogue/speed";
import { formatAed } from "@hamper/domain/money/fils";
import { estimateOf, topUpOf } from "@hamper/domain/pricing/estimate";
import { freeDeliveryNote } from "@hamper/domain/pricing/free-delivery";
import { priceBill } from "@hamper/domain/pricing/price-bill";
import { freeAboveOf } from "@hamper/domain/pricing/van-charges";
import { m } from "@hamper/messages";
import { Check, ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useDraft } from "../draft.ts";
import { useTerms } from "../services/use-terms.ts";
import { goTo, steps, useProgress } from "./progress.ts";
import { stepLabels } from "./step-labels.ts";
import { summaryLines } from "./summary-lines.ts";

/** Always open beside the steps on a wide screen. On a small one it folds down to its total. */
export function OrderSummary({ frozen, children }: { frozen: boolean; children: ReactNode }): ReactNode {
  const draft = useDraft();
  const current = steps.indexOf(useProgress((progress) => progress.step));
  const [open, setOpen] = useState(false);
  const lines = summaryLines(draft, new Date());
  const terms = useTerms("five-step");
  const { totalFils, deliveryFeeFils } = estimateOf(terms);
  const percent = surchargePercent(terms);
  const topUpFils = topUpOf(terms);
  const free = freeDeliveryNote(priceBill(terms), freeAboveOf(terms));

  return (
    <aside className="order-summary" aria-label={m.booking_review_title()} data-open={open}>
      <h2>{m.booking_review_title()}</h2>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {m.booking_review_title()}
        <ChevronDown />
        <strong>{formatAed(totalFils)}</strong>
      </button>
      <div className="order-summary-body">
        <ol inert={frozen}>
          {steps.map((step, index) => (
            <li key={step} aria-current={index === current && "step"} data-completed={index < current}>
              <span className="step-mark">
                {index < current ? <Check role="img" aria-label={m.five_completed()} /> : index + 1}
              </span>
              <h3>{stepLabels[step]()}</h3>
              {index < current && (
                <button
                  type="button"
                  className="link"
                  aria-label={m.booking_edit_part({ part: stepLabels[step]() })}
                  onClick={() => goTo(step)}
                >
                  {m.edit()}
                </button>
              )}
              <div className="muted">
                {[...new Set(lines[step])].map((line) => (
                  <p key={line}>
                    <bdi>{line}</bdi>
                  </p>
                ))}
              </div>
            </li>
          ))}
        </ol>
        <p className="order-summary-total">
          <span>
            {m.estimated_total()}
            {topUpFils > 0 && <small>{m.includes_top_up({ amount: formatAed(topUpFils) })}</small>}
            {deliveryFeeFils > 0 && (
              <small>{m.five_includes_delivery({ fee: formatAed(deliveryFeeFils) })}</small>
            )}
            {free && <small>{free}</small>}
            {percent > 0 && <small>{m.same_day_to_come({ percent })}</small>}
          </span>
          {formatAed(totalFils)}
        </p>
      </div>
      {children}
    </aside>
  );
}
