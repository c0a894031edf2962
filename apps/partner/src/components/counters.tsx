import { formatNumber } from "@hamper/domain/language/format-number";
import type { ReactNode } from "react";
import { Dot, type Tone } from "./badge.tsx";
import { classes } from "./classes.ts";

type Props<Id extends string> = {
  label: string;
  /** A count is undefined until it is known. */
  counters: { id: Id; label: string; tone: Tone; count: number | undefined }[];
  selected: Id | undefined;
  /** Pressing the selected counter again selects none. */
  onSelect: (id: Id | undefined) => void;
};

/** A row of figures, each of which narrows the list beneath it. */
export function Counters<Id extends string>({ label, counters, selected, onSelect }: Props<Id>): ReactNode {
  return (
    <fieldset
      aria-label={label}
      className={classes(
        "grid min-w-0 gap-px overflow-hidden rounded-md border bg-line shadow-sm lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none",
        counters.length % 3 === 0 ? "grid-cols-3" : "grid-cols-2",
      )}
    >
      {counters.map(({ id, label, tone, count }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === selected}
          onClick={() => onSelect(id === selected ? undefined : id)}
          className="grid gap-1 bg-surface px-3 py-2.5 text-start -outline-offset-2 hover:bg-canvas aria-pressed:bg-brand-soft aria-pressed:shadow-[inset_0_-2px_var(--brand-text)] md:px-4 md:py-3"
        >
          <span className="flex items-center gap-1.5 font-medium text-muted text-xs">
            <Dot tone={tone} />
            {label}
          </span>
          <span className="font-semibold text-xl tabular-nums">
            {count === undefined ? "–" : formatNumber(count)}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
