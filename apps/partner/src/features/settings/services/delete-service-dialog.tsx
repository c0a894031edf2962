import type { Service } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { describeFailure, isRefusal } from "../../../api.ts";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { editService } from "../../../components/settings/queries.ts";
import { toast } from "../../../components/toast.tsx";
import { deleteService } from "./queries.ts";

/** If something still needs the service, it says what, and offers to hide it. */
export function DeleteServiceDialog({
  service,
  onClose,
}: {
  service: Service;
  onClose: () => void;
}): ReactNode {
  const name = nameIn(service);
  const [obstacle, setObstacle] = useState<string>();

  async function remove(_: string, key: string): Promise<void> {
    await deleteService(service.id, key).catch((error) => {
      if (isRefusal(error, "conflict")) setObstacle(describeFailure(error));
      throw error;
    });
    toast.success(m.settings_service_deleted({ name }));
  }

  if (!obstacle)
    return (
      <ConfirmDialog
        danger
        title={m.settings_service_delete_title({ name })}
        description={m.settings_service_delete_effect()}
        confirmLabel={m.settings_service_delete()}
        onConfirm={remove}
        onClose={onClose}
      />
    );

  const refusal = { title: m.settings_service_kept_title({ name }), description: obstacle, onClose };
  return service.hidden ? (
    <Dialog {...refusal}>
      <DialogActions closeLabel={m.done()} />
    </Dialog>
  ) : (
    <ConfirmDialog
      key="hide"
      {...refusal}
      confirmLabel={m.settings_service_hide()}
      onConfirm={(_, key) => editService(service.id, { hidden: true }, key)}
    >
      <p>{m.settings_service_kept_hide()}</p>
    </ConfirmDialog>
  );
}
