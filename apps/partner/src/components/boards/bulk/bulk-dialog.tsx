import { type BulkAction, type BulkCandidate, maxBulkRows } from "@hamper/domain/boards/bulk";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Banner } from "../../banner.tsx";
import { Button } from "../../button.tsx";
import { Checkbox } from "../../checkbox.tsx";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { refreshOrders } from "../../orders/queries.ts";
import { toast } from "../../toast.tsx";
import { BulkReport } from "./bulk-report.tsx";
import { bulkTexts, summarise } from "./bulk-texts.ts";
import { runBulk } from "./run-bulk.ts";

type Props = { action: BulkAction; rows: BulkCandidate[]; onDone: () => void; onClose: () => void };

/** Confirms the count, does the work, then reports on each order unless all simply went through. */
export function BulkDialog({ action, rows, onDone, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [leavingLater, setLeavingLater] = useState(false);
  const [done, setDone] = useState(0);
  const later = action === "dispatch" ? rows.filter(({ date }) => date > dubaiDate(new Date())) : [];
  const chosen = leavingLater ? rows.filter((row) => !later.includes(row)) : rows;

  const running = useMutation({
    mutationFn: () => runBulk(action, chosen, setDone),
    onSuccess: async (lines) => {
      await refreshOrders(queryClient);
      onDone();
      if (lines.some(({ detail }) => detail)) return;
      toast.success(summarise(action, lines));
      onClose();
    },
  });

  const { question, effect, confirm } = bulkTexts[action];
  const count = chosen.length;
  const lines = running.data;
  return (
    <Dialog
      title={lines ? summarise(action, lines) : question({ count })}
      description={lines ? undefined : effect()}
      onClose={() => running.isPending || onClose()}
    >
      {lines ? (
        <BulkReport lines={lines} />
      ) : (
        <>
          {rows.length === maxBulkRows && <Banner>{m.bulk_limit({ count: maxBulkRows })}</Banner>}
          {later.length > 0 && (
            <Checkbox
              warning
              label={m.bulk_leave_later({ count: later.length })}
              checked={leavingLater}
              disabled={running.isPending}
              onChange={({ target }) => setLeavingLater(target.checked)}
            />
          )}
          <DialogActions>
            <Button
              variant="primary"
              disabled={count === 0}
              busy={running.isPending}
              onClick={() => running.mutate()}
            >
              {done > 0 ? m.bulk_progress({ done, count }) : confirm()}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}
