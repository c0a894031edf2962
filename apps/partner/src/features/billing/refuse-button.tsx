import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { useOrderAction } from "../../components/orders/actions/use-order-action.ts";
import { offerOrderUndo } from "../../components/orders/take-back.ts";

/** For a customer who says no by phone. */
export function RefuseButton({ order }: { order: OrderView }): ReactNode {
  const [totalFils, setTotalFils] = useState<number>();
  const { mutateAsync: act } = useOrderAction();
  return (
    <>
      <Button size="sm" onClick={() => setTotalFils(toFils(order.total_amount))}>
        {m.bill_refuse_for()}
      </Button>
      {totalFils !== undefined && (
        <ConfirmDialog
          needsReason
          draft={`refuse_bill:${order.id}`}
          title={m.bill_refuse_title({ amount: formatAed(totalFils) })}
          description={m.bill_refuse_effect()}
          confirmLabel={m.bill_refuse()}
          onConfirm={(note, key) =>
            act({ order, key, action: { action: "refuse_bill", totalFils, note } }).then((saved) =>
              offerOrderUndo(m.history_bill_refused({ amount: formatAed(totalFils) }), saved),
            )
          }
          onClose={() => setTotalFils(undefined)}
        />
      )}
    </>
  );
}
