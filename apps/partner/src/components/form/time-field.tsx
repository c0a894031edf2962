import { readTypedTime } from "@hamper/domain/input/typed-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { TextFieldProps } from "./fields.tsx";
import { TypedField } from "./typed-field.tsx";

/** The browser's own time input cannot say 24:00. */
export function TimeField(props: TextFieldProps): ReactNode {
  return (
    <TypedField
      read={readTypedTime}
      example={m.hours_time_example()}
      inputMode="numeric"
      className="w-18 shrink-0 tabular-nums [&>input]:text-center"
      {...props}
    />
  );
}
