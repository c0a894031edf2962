import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { Loaded } from "../../components/states.tsx";
import { importsQuery, undoImport } from "./queries.ts";

export function UndoImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const imports = useQuery(importsQuery);
  const [asked, setAsked] = useState<{ id: string; name: string }>();
  const [said, setSaid] = useState<string>();

  return (
    <Dialog title={m.switch_undo_title()} description={m.switch_undo_about()} onClose={onClose}>
      {said && <Banner tone="success">{said}</Banner>}
      <Loaded query={imports}>
        {(list) =>
          list.length === 0 ? (
            <p className="text-muted">{m.switch_undo_none()}</p>
          ) : (
            <ul className="divide-y rounded-md border">
              {list.map(({ id, at, orders: count }) => {
                const name = m.switch_undo_row({ when: describeInstant(new Date(at), new Date()), count });
                return (
                  <li key={id} className="flex items-center justify-between gap-3 px-3 py-2">
                    <span className="tabular-nums">{name}</span>
                    <Button size="sm" onClick={() => setAsked({ id, name })}>
                      {m.switch_undo()}
                    </Button>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
      <DialogActions closeLabel={m.close()} />
      {asked && (
        <ConfirmDialog
          danger
          title={m.switch_undo_question()}
          description={asked.name}
          confirmLabel={m.switch_undo()}
          onConfirm={(_, key) =>
            undoImport(asked.id, key)
              .then(setSaid)
              .finally(() => refreshOrders(queryClient))
          }
          onClose={() => setAsked(undefined)}
        />
      )}
    </Dialog>
  );
}
