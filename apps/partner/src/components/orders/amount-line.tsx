import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { Amount } from "./cells.tsx";

type Props = { label: ReactNode; note?: ReactNode; aed: number | null; total?: boolean; struck?: boolean };

/** One term of a `dl`. `aed` is null for work that a quote covers. */
export function AmountLine({ label, note, aed, total, struck }: Props): ReactNode {
  const struckOut = struck ? "text-muted line-through" : undefined;
  return (
    <div
      className={classes(
        "flex justify-between gap-4",
        total && "border-t pt-2 font-semibold first:border-t-0 first:pt-0",
      )}
    >
      <dt className="wrap-anywhere">
        <bdi className={struckOut}>{label}</bdi>
        {note && <p className="text-muted text-xs">{typeof note === "string" ? <bdi>{note}</bdi> : note}</p>}
      </dt>
      <dd className={struckOut}>
        {aed === null ? (
          <span className="whitespace-nowrap text-muted">{m.bill_in_quote()}</span>
        ) : (
          <Amount aed={aed} />
        )}
      </dd>
    </div>
  );
}
