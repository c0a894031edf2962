import { m } from "@hamper/messages";
import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../button.tsx";
import type { Bound } from "./binding.ts";
import { Field, type FieldProps } from "./fields.tsx";

type Props = FieldProps & Bound<string> & { autoComplete: "current-password" | "new-password" };

export function PasswordField({ value, onChange, autoComplete, ...field }: Props): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative flex items-center">
          <input
            {...control}
            type={shown ? "text" : "password"}
            autoComplete={autoComplete}
            value={value}
            onChange={({ target }) => onChange(target.value)}
            className="control pe-10"
          />
          <IconButton
            size="sm"
            icon={shown ? EyeOff : Eye}
            label={shown ? m.kit_hide_typing() : m.kit_show_typing()}
            onClick={() => setShown(!shown)}
            className="absolute end-0.5"
          />
        </div>
      )}
    </Field>
  );
}
