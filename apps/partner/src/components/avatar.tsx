import type { ReactNode } from "react";

/** Decoration: the name itself must stand nearby. */
export function Avatar({ name }: { name: string }): ReactNode {
  return (
    <span
      aria-hidden
      className="grid size-6 shrink-0 place-items-center rounded-full bg-brand-soft font-semibold text-brand-text text-xs uppercase ring-1 ring-line"
    >
      {[...name][0]}
    </span>
  );
}
