import { isAutofill } from "./is-autofill.ts";
import "./text-field.css";
import { m } from "@hamper/messages";
import { type InputHTMLAttributes, type ReactNode, useId } from "react";

export type TextFieldProps = Omit<InputHTMLAttributes<HTMLElement>, "onChange"> & {
  label: string;
  value: string;
  onChange: (value: string, autofilled?: boolean) => void;
  error?: string;
  optional?: boolean;
  multiline?: boolean;
  /** Fixed text before what is typed. */
  prefix?: string;
  icon?: ReactNode;
};

/** What a form adds to each of its fields. */
export type FieldChecks = Pick<TextFieldProps, "error" | "onFocus" | "onBlur">;

export function TextField(props: TextFieldProps): ReactNode {
  const { label, onChange, error, optional, multiline, prefix, icon, children, ...attributes } = props;
  const id = useId();
  const Control = multiline ? "textarea" : "input";
  return (
    <div className="field">
      <label htmlFor={id}>
        {label} {optional && <small>{m.booking_optional()}</small>}
      </label>
      <div className="field-box" dir={attributes.dir}>
        {icon}
        {prefix && <span id={`${id}-prefix`}>{prefix}</span>}
        <Control
          id={id}
          required={!optional}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? `${id}-error` : prefix && `${id}-prefix`}
          onChange={(event) => onChange(event.target.value, isAutofill(event))}
          {...attributes}
        />
        {children}
      </div>
      {error && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
