import type { ImportAnswer } from "@hamper/domain/importing/answer";
import { type Outcome, outcomes } from "@hamper/domain/importing/outcome";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { type ReactNode, useId, useState } from "react";
import { Dot, type Tone } from "../badge.tsx";
import { Button } from "../button.tsx";
import { labelOf } from "./describe-result.ts";

const tones: Record<Outcome, Tone> = {
  refused: "danger",
  added: "success",
  changed: "info",
  present: "neutral",
  skipped: "neutral",
};
const linesAtOnce = 250;

type Props = { answer: ImportAnswer; besideRefused: ReactNode };

/** What each row will do, or did. */
export function OutcomeLists(props: Props): ReactNode {
  return outcomes
    .filter((outcome) => props.answer.counts[outcome] > 0)
    .map((outcome) => <Lines key={outcome} outcome={outcome} {...props} />);
}

function Lines({ outcome, answer, besideRefused }: Props & { outcome: Outcome }): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(linesAtOnce);
  const lines = answer.outcomes.filter((each) => each.outcome === outcome);
  const count = answer.counts[outcome];
  return (
    <section className="grid gap-1.5">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5">
        <h3 id={id} className="flex items-center gap-2 font-medium">
          <Dot tone={tones[outcome]} />
          {m.kit_with_count({ label: labelOf(outcome, answer.preview), count: formatNumber(count) })}
        </h3>
        {outcome === "refused" && besideRefused}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul aria-labelledby={id} tabIndex={0} className="max-h-52 divide-y overflow-y-auto rounded-md border">
        {lines.slice(0, shown).map(({ line, text }) => (
          <li key={`${line} ${text}`} className="flex items-baseline gap-3 px-3 py-2 tabular-nums">
            <span className="min-w-12 shrink-0 text-muted text-xs">{m.import_line({ line })}</span>
            <span className="wrap-anywhere">{text}</span>
          </li>
        ))}
        {count > Math.min(shown, lines.length) && (
          <li className="px-3 py-2 text-center text-muted">
            {lines.length > shown ? (
              <Button size="sm" variant="ghost" onClick={() => setShown(shown + linesAtOnce)}>
                {m.import_show_more()}
              </Button>
            ) : (
              m.import_not_listed({ count: formatNumber(count - lines.length) })
            )}
          </li>
        )}
      </ul>
    </section>
  );
}
