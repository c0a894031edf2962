import "./choice-group.css";
import { type ReactNode, useId } from "react";

type Choice<Value> = { value: Value; label: ReactNode; disabled?: boolean };

type Props<Value> = {
  legend: string;
  hint?: string;
  /** Names the grid in choice-group.css. */
  layout: "tiles" | "days" | "slots" | "segments" | "row" | "options";
  choices: Choice<Value>[];
  value: string | number;
  onChange: (value: Value) => void;
  /** Shown beneath the choices. */
  children?: ReactNode;
};

/** Radio buttons that look like tiles. */
export function ChoiceGroup<Value extends string | number>(props: Props<Value>): ReactNode {
  const { legend, hint, layout, choices, value, onChange, children } = props;
  const id = useId();
  return (
    <fieldset className="choice-group" aria-labelledby={id} aria-describedby={`${id}-notes`}>
      <div className="choice-heading">
        <span id={id}>{legend}</span>
        {hint && <small>{hint}</small>}
      </div>
      <div className={`choices ${layout}`}>
        {choices.map((choice) => (
          <label key={choice.value} className="choice">
            <input
              type="radio"
              name={id}
              value={choice.value}
              checked={choice.value === value && !choice.disabled}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      <div id={`${id}-notes`} className="choice-notes">
        {children}
      </div>
    </fieldset>
  );
}
