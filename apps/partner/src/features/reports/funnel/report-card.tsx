import { type ReactNode, useId } from "react";

type Props = { title: string; hint: string; children: ReactNode };

export function ReportCard({ title, hint, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card flex min-w-0 flex-col gap-3 p-4">
      <div className="grid gap-0.5">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        <p className="text-muted text-xs">{hint}</p>
      </div>
      {children}
    </section>
  );
}

type RowProps = { label: string; figure: string; note?: ReactNode; children?: ReactNode };

/** A line of a card's list. Its children, such as a bar, go beneath it. */
export function FigureRow({ label, figure, note, children }: RowProps): ReactNode {
  return (
    <li className="grid gap-1">
      <div className="flex items-baseline gap-3 tabular-nums">
        <span className="min-w-0 flex-1">{label}</span> <span className="text-muted text-xs">{note}</span>{" "}
        <span className="min-w-8 text-end font-semibold">{figure}</span>
      </div>
      {children}
    </li>
  );
}
