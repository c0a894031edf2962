import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, use, useId } from "react";
import { classes } from "../classes.ts";
import { FormState } from "./form.tsx";

export type FieldProps = {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  /** Inside a `Form` the field finds its own, by `name`. */
  error?: string;
  name?: string;
  className?: string;
};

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
  const { problems } = use(FormState);
  const problem = error ?? (name && problems[name]);
  const note = problem || hint;
  return (
    <div className={classes("grid min-w-0 content-start gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium"}>
        {label}
      </label>
      {children({ id, name, "aria-invalid": Boolean(problem), "aria-describedby": note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} className={classes("text-xs", problem ? "text-danger" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: FieldProps & ComponentProps<"input">): ReactNode {
  const [field, input] = split(props);
  return (
    <Field {...field}>
      {(control) => <input className="control" dir={directionOf(input)} {...control} {...input} />}
    </Field>
  );
}

export function TextAreaField(props: FieldProps & ComponentProps<"textarea">): ReactNode {
  const [field, textarea] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea rows={3} dir="auto" className="control py-1.5" {...control} {...textarea} />}
    </Field>
  );
}

export type Option = { value: string; label: string; disabled?: boolean };

export function SelectField(props: FieldProps & ComponentProps<"select"> & { options: Option[] }): ReactNode {
  const [field, { options, ...select }] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative flex items-center">
          <select className="control appearance-none text-ellipsis pe-8" {...control} {...select}>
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
function directionOf({ type, inputMode }: ComponentProps<"input">): "ltr" | "auto" {
  return type || inputMode ? "ltr" : "auto";
}

function split<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hideLabel, hint, error, name, className, ...control } = props;
  return [{ label, hideLabel, hint, error, name, className }, control];
}
