import type { AddedService } from "@hamper/domain/pricing/quote";
import { m } from "@hamper/messages";
import { type ReactNode, useId } from "react";
import type { Bound } from "../form/binding.ts";
import { Radio } from "../form/choices.tsx";
import { GroupError } from "../form/group-error.tsx";

type Props = Bound<AddedService[]> & {
  /** What the quote did not know of, with the answers so far. */
  added: AddedService[];
  nameOf: (id: string) => string;
};

/** No choice is made for the office: one would give work away, and the other would surprise the customer. */
export function AddedServicesField({ added, nameOf, name, value, onChange, error }: Props): ReactNode {
  const group = useId();
  if (added.length === 0) return null;
  const choices = { covered: m.bill_in_quote(), onTop: m.quote_on_top() };
  return (
    <fieldset name={name} className="grid min-w-0 gap-2 rounded-sm border bg-canvas p-3">
      <legend className="float-start font-medium">{m.quote_added_question()}</legend>
      {added.map(({ id, onTop }, index) => (
        <div
          key={id}
          role="radiogroup"
          aria-label={nameOf(id)}
          aria-invalid={Boolean(error) && onTop === null}
          tabIndex={-1}
          className="flex scroll-mb-40 flex-wrap items-center gap-x-2 gap-y-1"
        >
          <p className="wrap-anywhere min-w-28 flex-1">
            <bdi>{nameOf(id)}</bdi>
          </p>
          <div className="flex gap-1">
            {Object.entries(choices).map(([option, label]) => (
              <Radio
                key={option}
                name={`${group}-${index}`}
                option={option}
                value={onTop === null ? "" : onTop ? "onTop" : "covered"}
                onChange={() =>
                  onChange([...value.filter((other) => other.id !== id), { id, onTop: option === "onTop" }])
                }
                className="flex items-center gap-2 rounded-sm px-2 py-1.5"
              >
                {label}
              </Radio>
            ))}
          </div>
        </div>
      ))}
      <GroupError error={error} />
    </fieldset>
  );
}
