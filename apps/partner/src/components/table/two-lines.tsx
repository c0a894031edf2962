import type { ReactNode } from "react";

/** A cell's main fact, with a quieter one beneath. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <div className="truncate">{first}</div>
      <div className="truncate text-muted text-xs">{second}</div>
    </div>
  );
}
