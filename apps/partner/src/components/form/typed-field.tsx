import { type ReactNode, useState } from "react";
import { TextField, type TextFieldProps } from "./fields.tsx";

type Props = TextFieldProps & {
  /** Null for what cannot be read, which becomes the value as it is, for the form to refuse. */
  read: (text: string) => string | null;
  write?: (value: string) => string;
  /** What to say of text that cannot be read. */
  example: string;
};

/** A short value that can be typed in many ways, and is tidied on leaving the field. */
export function TypedField({
  read,
  write = String,
  example,
  value,
  error,
  onChange,
  ...field
}: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const isRead = read(value) !== null;
  const isLeftUnread = !isRead && typed === undefined && value !== "";
  return (
    <TextField
      dir="ltr"
      autoComplete="off"
      {...field}
      value={typed ?? (isRead ? write(value) : value)}
      error={isLeftUnread || (error && !isRead) ? example : error}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text) ?? text);
      }}
    />
  );
}
