import "./suggest-field.css";
import { m } from "@hamper/messages";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { TextField, type TextFieldProps } from "./text-field.tsx";

export type Suggestion = { title: string; detail: string; icon: ReactNode; choose: () => void };

/** A text field that offers to finish what is typed, and never insists. */
export function SuggestField({
  suggestions,
  ...field
}: TextFieldProps & { suggestions: Suggestion[] }): ReactNode {
  const listId = useId();
  const [typing, setTyping] = useState(false);
  const [marked, setMarked] = useState(-1);
  const shown = typing ? suggestions : [];
  const list = useRef<HTMLDivElement>(null);
  // On a phone the list would open beneath the action bar.
  useEffect(() => {
    if (shown.length > 0) list.current?.scrollIntoView({ block: "nearest" });
  }, [shown.length]);

  function choose(suggestion: Suggestion): void {
    setTyping(false);
    suggestion.choose();
  }

  function steer(event: KeyboardEvent): void {
    const current = shown[marked];
    if (event.key === "ArrowDown") {
      setTyping(true);
      setMarked(marked + 1 < shown.length ? marked + 1 : 0);
    } else if (shown.length === 0) return;
    else if (event.key === "ArrowUp") setMarked((marked > 0 ? marked : shown.length) - 1);
    else if (event.key === "Escape") setTyping(false);
    else if (event.key === "Enter" && current) choose(current);
    else return;
    event.preventDefault();
  }

  return (
    <TextField
      {...field}
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={shown.length > 0}
      aria-controls={listId}
      aria-activedescendant={shown[marked] && `${listId}-${marked}`}
      onKeyDown={steer}
      onChange={(text, autofilled) => {
        setTyping(!autofilled);
        setMarked(-1);
        field.onChange(text, autofilled);
      }}
      onBlur={(event) => {
        setTyping(false);
        field.onBlur?.(event);
      }}
    >
      <div
        ref={list}
        id={listId}
        className="suggestions"
        role="listbox"
        aria-label={m.address_suggestions()}
        hidden={shown.length === 0}
      >
        {shown.map((suggestion, index) => (
          <button
            key={`${suggestion.title} ${suggestion.detail}`}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === marked}
            // The field keeps the focus: losing it would close the list before the click lands.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(suggestion)}
          >
            {suggestion.icon}
            <bdi>{suggestion.title}</bdi> <small>{suggestion.detail}</small>
          </button>
        ))}
      </div>
    </TextField>
  );
}
