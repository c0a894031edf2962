import type { BulkAction, BulkCandidate } from "@hamper/domain/boards/bulk";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { Button, type ButtonProps } from "../../button.tsx";
import { toast, toastFailure } from "../../toast.tsx";
import type { OpenBoard } from "../use-board.ts";
import { BulkDialog } from "./bulk-dialog.tsx";

type Props = ButtonProps & { board: OpenBoard; action: BulkAction; children: string };

/** Acts on the ticked rows, or else on every eligible row in the filter, after confirming the count. */
export function BulkButton({ board, action, children, ...button }: Props): ReactNode {
  const choosing = useMutation({
    mutationFn: () => chooseRows(board, action),
    onSuccess: (rows) => rows.length === 0 && toast(m.bulk_nothing()),
    onError: toastFailure,
  });
  const today = board.query.data?.today;
  const count = board.selection.ticked.length;
  return (
    <>
      <Button
        busy={choosing.isPending}
        onClick={() => choosing.mutate()}
        className="relative"
        aria-label={count > 0 ? m.kit_with_count({ label: children, count }) : undefined}
        {...button}
      >
        {children}
        {/* On the corner, since a wider button could wrap and push the rows down. */}
        {count > 0 && (
          <span className="absolute -end-1.5 -top-2 min-w-4.5 rounded-full bg-ink px-1 py-px text-surface text-xs tabular-nums">
            {count}
          </span>
        )}
      </Button>
      {today && choosing.data && choosing.data.length > 0 && (
        <BulkDialog
          action={action}
          rows={choosing.data}
          today={today}
          asksForLater={count > 0 || board.filter.date !== undefined}
          onDone={board.selection.clear}
          onClose={choosing.reset}
        />
      )}
    </>
  );
}

async function chooseRows(
  { name, filter, selection: { ticked } }: OpenBoard,
  action: BulkAction,
): Promise<BulkCandidate[]> {
  if (ticked.length === 0)
    return api("GET /api/boards/:board/candidates", {
      params: { board: name },
      query: { ...filter, action },
    });
  return ticked.map(({ order, leg }) => ({
    id: order.id,
    version: order.version,
    ref_no: order.ref_no,
    leg,
    date: order[`${leg}_evening`] ?? order[`${leg}_date`],
  }));
}
