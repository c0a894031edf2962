import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import { m } from "@hamper/messages";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { api, isRefusal } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { toast } from "../../components/toast.tsx";
import { queryClient } from "../../query-client.ts";

type Props = { order: Pick<OrderBrief, "id" | "ref_no">; onDeleted?: () => void };

export function DeleteButton({ order: { id, ref_no: reference }, onDeleted }: Props): ReactNode {
  const [asking, setAsking] = useState(false);

  async function remove(_reason: string, key: string): Promise<void> {
    await api("DELETE /api/practice-orders/:id", { params: { id }, key }).catch((error) => {
      // A colleague got there first.
      if (!isRefusal(error, "not_found")) throw error;
    });
    toast.success(m.practice_deleted({ reference }));
    onDeleted?.();
    queryClient.invalidateQueries({ queryKey: ["orders"] });
  }

  if (!useMay()("first_day")) return null;
  return (
    <>
      <Button
        size="sm"
        icon={Trash2}
        aria-label={m.practice_delete_named({ reference })}
        onClick={() => setAsking(true)}
      >
        {m.practice_delete()}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={m.practice_delete_title({ reference })}
          description={m.practice_delete_effect()}
          confirmLabel={m.practice_delete()}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
