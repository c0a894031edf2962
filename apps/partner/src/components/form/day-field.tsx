import { isRealDate } from "@hamper/domain/time/dubai-time";
import { type ReactNode, useRef, useState } from "react";
import { DateField } from "./date-field.tsx";
import type { FieldProps } from "./fields.tsx";

type Props = FieldProps & { value: string | undefined; onChange: (date: string | undefined) => void };

/**
 * A date that acts by itself: at once when it is picked or has its whole year, and otherwise on Enter or on leaving.
 * "1/1" is on the way to "1/12/2027", and must not act.
 */
export function DayField({ value = "", onChange, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const waiting = useRef<string>(undefined);

  function act(): void {
    const date = waiting.current;
    if (date === undefined || (date !== "" && !isRealDate(date))) return;
    waiting.current = undefined;
    setTyped(undefined);
    if (date !== value) onChange(date || undefined);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the events of the inputs inside it.
    <div
      className="min-w-0"
      onChange={({ target }) => target instanceof HTMLInputElement && /\d{4}/.test(target.value) && act()}
      onKeyDown={({ key }) => key === "Enter" && act()}
      onBlur={act}
    >
      <DateField
        hint=""
        {...field}
        value={typed ?? value}
        onChange={(date) => {
          waiting.current = date;
          setTyped(date);
        }}
      />
    </div>
  );
}
