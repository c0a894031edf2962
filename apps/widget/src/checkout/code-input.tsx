import { onlyDigits } from "@hamper/domain/input/digits";
import { m } from "@hamper/messages";
import { type ReactNode, useId } from "react";

type Props = { length: number; value: string; onChange: (code: string) => void; error?: string };

/** One real input lies over the boxes, so that autofill, paste and screen readers see a single field. */
export function CodeInput({ length, value, onChange, error }: Props): ReactNode {
  const errorId = useId();
  const places = Array.from({ length }, (_, place) => place);
  return (
    <>
      <div className="code-input" dir="ltr">
        <input
          aria-label={m.booking_code()}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          autoComplete="one-time-code"
          inputMode="numeric"
          value={value}
          onChange={(event) => {
            const digits = onlyDigits(event.target.value);
            // A whole code pasted after a wrong one takes its place.
            onChange(
              digits.length === value.length + length ? digits.slice(-length) : digits.slice(0, length),
            );
          }}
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
