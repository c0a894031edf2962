import type { Technician } from "@hamper/domain/people/technician";
import { m } from "@hamper/messages";
import { Ellipsis, Pencil, UserCheck, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Menu, MenuItem } from "../../../components/menu.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { offerUndo } from "../../../components/undo.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { changeTechnician } from "../queries.ts";
import { TechnicianDialog } from "./technician-dialog.tsx";

export function TechnicianActions({ technician }: { technician: Technician }): ReactNode {
  const { id, name, active } = technician;
  const [dialog, setDialog] = useState<"edit" | "deactivate">();
  const close = (): void => setDialog(undefined);
  const reactivation = useWrite({
    send: (_, key) => changeTechnician(id, { active: true }, key),
    shown: technician.active,
    onSuccess: () =>
      offerUndo(m.users_reactivated({ name }), (key) => changeTechnician(id, { active: false }, key)),
    onError: toastFailure,
  });

  async function deactivate(key: string): Promise<void> {
    const { stopsFreed, stopsUnderWay } = await changeTechnician(id, { active: false }, key);
    const description =
      stopsFreed + stopsUnderWay > 0 && m.technicians_stops_left({ stopsFreed, stopsUnderWay });
    toast.success(m.users_deactivated({ name }), { description });
  }

  return (
    <>
      <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={m.users_actions_for({ name })} />}>
        <MenuItem icon={Pencil} onSelect={() => setDialog("edit")}>
          {m.edit()}
        </MenuItem>
        {active ? (
          <MenuItem danger icon={UserX} onSelect={() => setDialog("deactivate")}>
            {m.users_deactivate()}
          </MenuItem>
        ) : (
          <MenuItem icon={UserCheck} onSelect={() => reactivation.mutate()}>
            {m.users_reactivate()}
          </MenuItem>
        )}
      </Menu>
      {dialog === "edit" && <TechnicianDialog technician={technician} onClose={close} />}
      {dialog === "deactivate" && (
        <ConfirmDialog
          danger
          title={m.users_deactivate_title({ name })}
          description={m.technicians_deactivate_warning()}
          confirmLabel={m.users_deactivate()}
          onConfirm={(_, key) => deactivate(key)}
          onClose={close}
        />
      )}
    </>
  );
}
