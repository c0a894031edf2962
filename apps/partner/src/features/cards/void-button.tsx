import type { TestPayment } from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { moveMoney } from "./queries.ts";

export function VoidButton({
  id,
  reference,
  amountFils,
}: Pick<TestPayment, "id" | "reference" | "amountFils">): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        {m.card_void()}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={m.card_void_title()}
          description={m.card_void_about({ amount: formatAed(amountFils), reference })}
          confirmLabel={m.card_void()}
          onConfirm={(_, key) => moveMoney(api("POST /api/card-charges/:id/void", { params: { id }, key }))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
