import type { TechnicianList } from "@hamper/domain/people/technician-import-answer";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { type ReactNode, useId } from "react";
import { PersonStatus } from "../person-status.tsx";

export function ImportPreview({ rows, refusals }: TechnicianList): ReactNode {
  return (
    <>
      <Lines title={m.import_skipped()} lines={refusals}>
        {({ reason }) => <span className="wrap-anywhere text-danger">{reason}</span>}
      </Lines>
      <Lines title={m.import_ready()} lines={rows}>
        {({ name, phone, active }) => (
          <span className="flex flex-1 flex-wrap items-center gap-x-3">
            <span className="wrap-anywhere flex-1 basis-40 font-medium">
              <bdi>{name}</bdi>
            </span>
            {!active && <PersonStatus status="inactive" />}
            <PhoneNumber e164={phone} />
          </span>
        )}
      </Lines>
    </>
  );
}

type Props<Line> = { title: string; lines: Line[]; children: (line: Line) => ReactNode };

function Lines<Line extends { line: number }>({ title, lines, children }: Props<Line>): ReactNode {
  const id = useId();
  if (lines.length === 0) return null;
  return (
    <div className="grid gap-1.5">
      <h3 id={id} className="font-medium">
        {m.kit_with_count({ label: title, count: lines.length })}
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul aria-labelledby={id} tabIndex={0} className="max-h-48 divide-y overflow-y-auto rounded-md border">
        {lines.map((each) => (
          <li key={each.line} className="flex items-baseline gap-3 px-3 py-2 tabular-nums">
            <span className="min-w-12 shrink-0 text-muted text-xs">{m.import_line({ line: each.line })}</span>
            {children(each)}
          </li>
        ))}
      </ul>
    </div>
  );
}
