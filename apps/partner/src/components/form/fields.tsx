import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "../classes.ts";
import type { Bound } from "./binding.ts";

export type FieldProps = {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  name?: string;
  className?: string;
};

/** For someone else's details, where the browser would offer those of the person typing. */
export const aboutOthers = { autoComplete: "off" };

type ControlProps = { id: string; name?: string; "aria-invalid": boolean; "aria-describedby"?: string };

/** A label, a hint and an error around any control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  name,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={classes("grid min-w-0 content-start gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium"}>
        {label}
      </label>
      {children({ id, name, "aria-invalid": Boolean(error), "aria-describedby": note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} className={classes("text-xs", error ? "text-danger" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}

/** The element's own attributes, but with `onChange` giving the value rather than an event. */
type Attributes<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, keyof Bound<string>>;

export type TextFieldProps = FieldProps & Bound<string> & Attributes<"input">;

export function TextField(props: TextFieldProps): ReactNode {
  const [field, { onChange, ...input }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <input
          className="control"
          dir={directionOf(input)}
          {...control}
          {...input}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function TextAreaField(props: FieldProps & Bound<string> & Attributes<"textarea">): ReactNode {
  const [field, { onChange, ...textarea }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          rows={3}
          dir="auto"
          className="control py-1.5"
          {...control}
          {...textarea}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export type Option<Value = string> = { value: Value; label: string; disabled?: boolean };

export function SelectField<Value extends string>({
  value,
  onChange,
  options,
  ...field
}: FieldProps & Bound<Value> & { options: Option<NoInfer<Value>>[] }): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative flex items-center">
          <select
            {...control}
            className="control appearance-none text-ellipsis pe-8"
            value={value}
            onChange={({ target }) => onChange(target.value as Value)}
          >
            {options.map(({ value, label, disabled }) => (
              <option key={value} value={value} disabled={disabled}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute end-2 text-muted" />
        </div>
      )}
    </Field>
  );
}

/** Words take the direction of their own language. Numbers and web addresses always run left to right. */
function directionOf({ type, inputMode }: Attributes<"input">): "ltr" | "auto" {
  return type || inputMode ? "ltr" : "auto";
}

function split<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hideLabel, hint, error, name, className, ...control } = props;
  return [{ label, hideLabel, hint, error, name, className }, control];
}
