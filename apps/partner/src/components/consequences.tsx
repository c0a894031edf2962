import type { ReactNode } from "react";

/** What will follow if a dialog is confirmed. Lines that do not apply are left out. */
export function Consequences({ lines }: { lines: (string | false | null)[] }): ReactNode {
  return (
    <ul className="grid list-disc gap-1 ps-5 marker:text-muted empty:hidden">
      {lines.map((line) => line && <li key={line}>{line}</li>)}
    </ul>
  );
}
