import { onlyDigits } from "@hamper/domain/input/digits";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useId, useRef } from "react";

type Props = { length: number; value: string; onChange: (code: string) => void; error?: string };

/** One real input lies over the boxes, so that autofill, paste and screen readers see a single field. */
export function CodeInput({ length, value, onChange, error }: Props): ReactNode {
  const errorId = useId();
  const places = Array.from({ length }, (_, place) => place);
  const input = useRef<HTMLInputElement>(null);
  // Pressing the button took the focus, and typing must go on without another tap.
  useEffect(() => {
    if (error) input.current?.focus();
  }, [error]);

  function enter({ value: text, selectionStart: caret }: HTMLInputElement): void {
    const digits = onlyDigits(text);
    const added = digits.length - value.length;
    // A whole code that is pasted, or any digit after a code that failed, takes the place of what was there.
    const replaces = added === length || (Boolean(error) && value.length === length && added > 0);
    const code = replaces ? onlyDigits(text.slice(0, caret ?? undefined)).slice(-added) : digits;
    onChange(code.slice(0, length));
  }

  return (
    <>
      <div className="code-input" dir="ltr" translate="no">
        <input
          ref={input}
          aria-label={m.booking_code()}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          autoComplete="one-time-code"
          inputMode="numeric"
          value={value}
          onChange={({ target }) => enter(target)}
        />
        {places.map((place) => (
          <span key={place} aria-hidden data-current={place === Math.min(value.length, length - 1)}>
            {value[place]}
          </span>
        ))}
      </div>
      {error && (
        <p id={errorId} className="code-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
