import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { CostBreakdown } from "../../order/cost-breakdown.tsx";
import { useOrderLink } from "./order-link.ts";
import { useAttempt } from "./use-attempt.tsx";

/** The bill, moved to the top while it is higher than the customer allowed. */
export function ApprovalCard(): ReactNode {
  const { order, act } = useOrderLink();
  const { busy, failure, run } = useAttempt();
  if (!order.awaiting_approval) return null;
  const totalFils = toFils(order.total_amount);
  return (
    <section className="card stack asking">
      <h2>{m.link_approve_title()}</h2>
      <p className="muted">{m.link_approve_why({ limit: formatAed(toFils(order.ask_above ?? 0)) })}</p>
      {failure}
      <Button
        look="primary"
        busy={busy}
        onClick={() => run(() => act({ action: "approve_bill", totalFils }))}
      >
        {m.link_approve({ amount: formatAed(totalFils) })}
      </Button>
      <CostBreakdown order={order} />
    </section>
  );
}
