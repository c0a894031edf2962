import type { ReactNode } from "react";

/** A narrow table would cut most lines short, so there they wrap. */
const line = "wrap-break-word truncate @max-[56rem]:whitespace-normal @max-[56rem]:[&>bdi]:inline";

/** A cell's main fact, with a quieter one beneath. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <div className={line}>{first}</div>
      <div className={`${line} text-muted text-xs`}>{second}</div>
    </div>
  );
}
