import "./running-estimate.css";
import type { Flow } from "@hamper/domain/catalogue/flow";
import { formatAed } from "@hamper/domain/money/fils";
import { estimateOf } from "@hamper/domain/pricing/estimate";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useTerms } from "../services/use-terms.ts";

/** The total so far, for the bar that stays in view while garments are counted. */
export function RunningEstimate({ flow }: { flow: Flow }): ReactNode {
  const { totalFils } = estimateOf(useTerms(flow));
  return (
    <p className="running-estimate" aria-live="polite" aria-atomic>
      <small>{m.estimated_total()}</small> <strong>{formatAed(totalFils)}</strong>
    </p>
  );
}
