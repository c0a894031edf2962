import { type ReactNode, useId } from "react";

type Props = { title: string; caption: ReactNode; children: ReactNode };

export function Card({ title, caption, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card flex min-w-0 flex-col gap-3 p-4">
      <div className="grid gap-1">
        <h2 id={id} className="font-medium text-muted text-xs uppercase tracking-wide">
          {title}
        </h2>
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold text-base tabular-nums">
          {caption}
        </p>
      </div>
      {children}
    </section>
  );
}

/** A line of a card that leads to its orders. */
export const rowLook =
  "-mx-2 flex items-center gap-2 rounded-sm px-2 py-2 tabular-nums hover:bg-canvas md:py-1";
