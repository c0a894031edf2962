import type { Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import type { ReactElement, ReactNode } from "react";
import { Dot } from "../badge.tsx";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "../menu.tsx";
import { statusTones } from "./status-badge.tsx";

type Props = {
  trigger: ReactElement;
  statuses: Status[];
  onChoose: (status: Status) => void /** Further items, beneath the statuses. */;
  children?: ReactNode;
};

export function StatusMenu({ trigger, statuses, onChoose, children }: Props): ReactNode {
  return (
    <Menu trigger={trigger} align="start">
      {statuses.length > 0 && <MenuLabel>{m.change_status_to()}</MenuLabel>}
      {statuses.map((status) => (
        <MenuItem key={status} danger={status === "cancelled"} onSelect={() => onChoose(status)}>
          <Dot tone={status === "cancelled" ? "danger" : statusTones[status]} />
          {statusLabels[status]()}
        </MenuItem>
      ))}
      {children && statuses.length > 0 && <MenuSeparator />}
      {children}
    </Menu>
  );
}
