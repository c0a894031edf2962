import { toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { GroupError } from "../../../components/form/group-error.tsx";

import { Amount } from "../../../components/orders/cells.tsx";

type Props = Bound<string[]> & { choices: { id: string; name: string; priceFils: number }[] };

export function ServiceFields({ choices, name: fieldName, value: ids, onChange, error }: Props): ReactNode {
  return (
    <fieldset aria-label={m.services()} className="grid min-w-0 gap-1">
      {choices.map(({ id, name, priceFils }) => (
        <div key={id} className="flex items-center justify-between gap-4">
          <Checkbox
            name={fieldName}
            label={name}
            aria-invalid={Boolean(error)}
            checked={ids.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
            }
          />
          <span className="text-muted">
            <Amount aed={toAed(priceFils)} />
          </span>
        </div>
      ))}
      <GroupError error={error} />
    </fieldset>
  );
}
