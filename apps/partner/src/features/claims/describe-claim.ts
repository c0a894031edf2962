import { formatAed } from "@hamper/domain/money/fils";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { paymentMethodLabels } from "@hamper/domain/payments/payment";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { Claim, ClaimStep } from "@hamper/domain/stops/claim";
import { describeTap } from "@hamper/domain/stops/tap";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";

export function describeStep(
  leg: LegKind,
  step: Pick<ClaimStep, "kind"> & { bagCount?: number | null },
): string {
  return step.kind === "undo" ? m.claims_undid() : describeTap({ leg, deed: step });
}

export function describePayment({ amountFils, method, recorded }: Claim["payments"][number]): string {
  const describe = recorded ? m.claims_money_recorded : m.claims_money_waiting;
  return describe({ amount: formatAed(amountFils), method: paymentMethodLabels[method]() });
}

/** Blank if accepting only corrects who, when and how many bags. */
export function describeEffect({ effect }: Claim): string {
  if (!effect) return "";
  const { revives, stage, totalFils, takenFrom, struckFils } = effect;
  return [
    revives && m.claims_effect_revives(),
    stage && m.claims_effect_stage({ stage: statusLabels[stage]() }),
    totalFils !== null && m.claims_effect_total({ amount: formatAed(totalFils) }),
    struckFils > 0 && m.claims_effect_struck({ amount: formatAed(struckFils) }),
    takenFrom && m.claims_effect_taken_from({ name: takenFrom }),
  ]
    .filter(Boolean)
    .join(" · ");
}

const decisions = {
  accept_claim: m.history_claim_accepted,
  set_aside_claim: m.history_claim_set_aside,
  reopen_claim: m.history_claim_reopened,
};

export function describeDecision(event: keyof typeof decisions, { details }: HistoryEntry): string {
  const { leg = "pickup", technicianName: name = "", tap, bagCount } = details;
  const action = tap
    ? `${describeStep(leg, { ...tap, bagCount })} · ${describeInstant(new Date(tap.at), new Date())}`
    : "";
  return decisions[event]({ name, action });
}
