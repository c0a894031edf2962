import type { BulkAction, BulkCandidate } from "@hamper/domain/boards/bulk";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { Button, type ButtonProps } from "../../button.tsx";
import { toast, toastFailure } from "../../toast.tsx";
import type { OpenBoard } from "../use-board.ts";
import { BulkDialog } from "./bulk-dialog.tsx";

type Props = ButtonProps & { board: OpenBoard; action: BulkAction };

/** Acts on the ticked rows, or else on every eligible row in the filter, after confirming the count. */
export function BulkButton({ board, action, ...button }: Props): ReactNode {
  const choosing = useMutation({
    mutationFn: () => chooseRows(board, action),
    onSuccess: (rows) => rows.length === 0 && toast(m.bulk_nothing()),
    onError: toastFailure,
  });
  return (
    <>
      <Button busy={choosing.isPending} onClick={() => choosing.mutate()} {...button} />
      {choosing.data && choosing.data.length > 0 && (
        <BulkDialog
          action={action}
          rows={choosing.data}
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
    date: order[`${leg}_date`],
  }));
}
