import { toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, use } from "react";
import { Checkbox } from "../../../components/checkbox.tsx";
import { FormState } from "../../../components/form/form.tsx";
import { Amount } from "../../../components/orders/cells.tsx";
import type { Controlled } from "./bind.ts";

type Props = Controlled<string[]> & { choices: { id: string; name: string; priceFils: number }[] };

export function ServiceFields({ choices, value: ids, onChange }: Props): ReactNode {
  const problem = use(FormState).problems.selectedServices;
  return (
    <fieldset aria-label={m.services()} className="grid min-w-0 gap-1">
      {choices.map(({ id, name, priceFils }) => (
        <div key={id} className="flex items-center justify-between gap-4">
          <Checkbox
            name="selectedServices"
            label={name}
            aria-invalid={Boolean(problem)}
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
      {problem && (
        <p role="alert" className="text-danger text-xs">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
