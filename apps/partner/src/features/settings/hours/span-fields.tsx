import { m } from "@hamper/messages";
import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "../../../components/button.tsx";
import type { Bound } from "../../../components/form/binding.ts";
import { TimeField } from "../../../components/form/time-field.tsx";

type Props = Bound<{ from: string; to: string }> & { label: string; caption?: string; onRemove: () => void };

/** A break or a window. One that has just been added is blank, and takes the focus. */
export function SpanFields({ label, caption, value, name, error, onChange, onRemove }: Props): ReactNode {
  const errorId = useId();
  return (
    <fieldset aria-label={label} className="grid min-w-0 content-start gap-1.5">
      <div className="flex items-start gap-1.5">
        <TimeField
          hideLabel
          label={m.shifts_starts()}
          autoFocus={!value.from && !value.to}
          value={value.from}
          onChange={(from) => onChange({ ...value, from })}
        />
        <span className="leading-10 md:leading-8">–</span>
        <TimeField
          hideLabel
          label={m.shifts_ends()}
          name={name}
          value={value.to}
          onChange={(to) => onChange({ ...value, to })}
          {...(error && { "aria-invalid": true, "aria-describedby": errorId })}
        />
        {caption && <span className="ps-3 text-muted leading-10 md:leading-8">{caption}</span>}
        <IconButton icon={X} label={m.remove_named({ name: label })} onClick={onRemove} />
      </div>
      {error && (
        <p id={errorId} className="text-danger text-xs">
          {error}
        </p>
      )}
    </fieldset>
  );
}
