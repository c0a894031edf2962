import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { useOrderAction } from "../../components/orders/actions/use-order-action.ts";
import { offerOrderUndo } from "../../components/orders/take-back.ts";

/** For a customer who agrees by phone. The history shows who approved in their name. */
export function ApproveButton({ order }: { order: OrderView }): ReactNode {
  const [asking, setAsking] = useState(false);
  const { mutateAsync: act } = useOrderAction();
  const totalFils = toFils(order.total_amount);
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        {m.bill_approve_for()}
      </Button>
      {asking && (
        <ConfirmDialog
          title={m.bill_approve_title({ amount: formatAed(totalFils) })}
          description={m.bill_approve_effect()}
          confirmLabel={m.bill_approve()}
          onConfirm={(_, key) =>
            act({ order, action: { action: "approve_bill", totalFils }, key }).then((saved) =>
              offerOrderUndo(m.history_bill_approved({ amount: formatAed(totalFils) }), saved),
            )
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
