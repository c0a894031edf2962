import { type BulkAction, type BulkCandidate, maxBulkRows } from "@hamper/domain/boards/bulk";
import type { IsoDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Banner } from "../../banner.tsx";
import { Button } from "../../button.tsx";
import { Checkbox } from "../../checkbox.tsx";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { openOrderDialog } from "../../orders/order-dialogs.ts";
import { refreshOrders } from "../../orders/queries.ts";
import { offerUndo } from "../../undo.tsx";
import { useWrite } from "../../use-write.ts";
import { BulkReport } from "./bulk-report.tsx";
import { bulkTexts, summarise } from "./bulk-texts.ts";
import { runBulk } from "./run-bulk.ts";
import { movesOf, undoBulk } from "./undo-bulk.ts";

type Props = {
  action: BulkAction;
  rows: BulkCandidate[];
  today: IsoDate;
  /** The person ticked these rows, or chose their day. Otherwise only what is due by today is dispatched. */
  asksForLater: boolean;
  onDone: () => void;
  onClose: () => void;
};

/** Confirms the count, does the work, then reports on each order unless all simply went through. */
export function BulkDialog({ action, rows, today, asksForLater, onDone, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [withLater, setWithLater] = useState(asksForLater);
  const [done, setDone] = useState(0);
  const later = action === "dispatch" ? rows.filter(({ date }) => date > today) : [];
  const chosen = withLater ? rows : rows.filter((row) => !later.includes(row));

  const running = useWrite({
    send: (targets: BulkCandidate[], key) => runBulk(action, targets, key, setDone),
    onSuccess: async (lines) => {
      await refreshOrders(queryClient);
      onDone();
      const moves = movesOf(lines);
      const undo = (key: string): Promise<unknown> => undoBulk(moves, key).finally(onClose);
      if (moves.length > 0) offerUndo(summarise(action, lines), undo, { subject: "bulk" });
      if (!lines.some(({ detail }) => detail)) onClose();
    },
  });

  const { question, effect, confirm } = bulkTexts[action];
  const count = chosen.length;
  const lines = running.data;
  const asking = count > 0 ? question({ count }) : m.bulk_none_today();
  return (
    <Dialog
      title={lines ? summarise(action, lines) : asking}
      description={lines ? undefined : effect()}
      onClose={() => running.isPending || onClose()}
    >
      {lines ? (
        <BulkReport lines={lines}>
          {movesOf(lines).length > 0 && (
            <Button
              icon={Undo2}
              onClick={() => {
                onClose();
                openOrderDialog({ kind: "take_back_many", orders: movesOf(lines) });
              }}
            >
              {m.take_back()}
            </Button>
          )}
        </BulkReport>
      ) : (
        <>
          {count === maxBulkRows && <Banner>{m.bulk_limit({ count: maxBulkRows })}</Banner>}
          {later.length > 0 && (
            <Checkbox
              warning={withLater}
              label={m.bulk_with_later({ count: later.length })}
              checked={withLater}
              disabled={running.isPending}
              onChange={({ target }) => setWithLater(target.checked)}
            />
          )}
          <DialogActions>
            <Button
              variant="primary"
              disabled={count === 0}
              busy={running.isPending}
              onClick={() => running.mutate(chosen)}
            >
              {done > 0 ? m.bulk_progress({ done, count }) : confirm()}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}
