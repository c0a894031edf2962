import type { Service, ServicePatch } from "@hamper/domain/catalogue/service";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { ArrowDown, ArrowUp, Ellipsis, Eye, EyeOff, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../components/button.tsx";
import { Menu, MenuItem } from "../../../components/menu.tsx";
import { editService } from "../../../components/settings/queries.ts";
import { toastFailure } from "../../../components/toast.tsx";
import { offerUndo } from "../../../components/undo.tsx";
import { useWrite } from "../../../components/use-write.ts";

type Props = {
  service: Service;
  catalogue: Service[];
  /** The rows are not in the order that customers see, so a move would not show. */
  isSorted: boolean;
  onEdit: () => void;
  onDelete: () => void;
};

export function ServiceActions({ service, catalogue, isSorted, onEdit, onDelete }: Props): ReactNode {
  const { id, hidden } = service;
  const name = nameIn(service);
  const position = catalogue.indexOf(service);
  const { mutate } = useWrite({
    send: (patch: ServicePatch, key) => editService(id, patch, key),
    shown: [service, position],
    onMutate: (patch): ServicePatch => ("hidden" in patch ? { hidden } : { position }),
    onSuccess(_, patch, earlier): void {
      const said = patch.hidden ? m.settings_service_now_hidden : m.settings_service_now_shown;
      offerUndo(
        ("hidden" in patch ? said : m.settings_service_moved)({ name }),
        (key) => editService(id, earlier, key),
        { subject: id },
      );
    },
    onError: toastFailure,
  });
  return (
    <div className="flex justify-end gap-1">
      <Button size="sm" aria-label={m.settings_edit_named({ name })} onClick={onEdit}>
        {m.edit()}
      </Button>
      <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={m.settings_service_menu({ name })} />}>
        <MenuItem icon={hidden ? Eye : EyeOff} onSelect={() => mutate({ hidden: !hidden })}>
          {hidden ? m.settings_service_show() : m.settings_service_hide()}
        </MenuItem>
        <MenuItem
          icon={ArrowUp}
          disabled={isSorted || position === 0}
          onSelect={() => mutate({ position: position - 1 })}
        >
          {m.settings_service_up()}
        </MenuItem>
        <MenuItem
          icon={ArrowDown}
          disabled={isSorted || service === catalogue.at(-1)}
          onSelect={() => mutate({ position: position + 1 })}
        >
          {m.settings_service_down()}
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={onDelete}>
          {m.settings_service_delete()}
        </MenuItem>
      </Menu>
    </div>
  );
}
