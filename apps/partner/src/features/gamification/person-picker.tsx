import { fullName } from "@hamper/domain/customers/full-name";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SelectField } from "../../components/form/fields.tsx";
import { techniciansQuery } from "../../components/technicians-query.ts";
import { usersQuery } from "../../components/users-query.ts";

export function PersonPicker({
  value,
  onChange,
}: {
  value: string;
  onChange: (id: string) => void;
}): ReactNode {
  const users = useQuery(usersQuery).data ?? [];
  const technicians = useQuery(techniciansQuery).data ?? [];
  const everyone = [
    ...users.map((user) => ({ id: user.id, name: fullName(user), active: user.status === "active" })),
    ...technicians,
  ];
  return (
    <SelectField
      hideLabel
      label={m.game_person()}
      className="w-56"
      value={value}
      onChange={onChange}
      options={everyone
        .filter(({ id, active }) => active || id === value)
        .map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}
