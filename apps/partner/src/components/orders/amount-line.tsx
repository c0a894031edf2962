import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import { Amount } from "./cells.tsx";

type Props = { label: ReactNode; note?: ReactNode; aed: number | null; total?: boolean };

/** One term of a `dl`. `aed` is null for work that a quote covers. */
export function AmountLine({ label, note, aed, total }: Props): ReactNode {
  return (
    <div
      className={classes(
        "flex justify-between gap-4",
        total && "border-t pt-2 font-semibold first:border-t-0 first:pt-0",
      )}
    >
      <dt className="wrap-anywhere">
        <bdi>{label}</bdi>
        {note && (
          <p className="text-muted text-xs">
            <bdi>{note}</bdi>
          </p>
        )}
      </dt>
      <dd>
        {aed === null ? (
          <span className="whitespace-nowrap text-muted">{m.bill_in_quote()}</span>
        ) : (
          <Amount aed={aed} />
        )}
      </dd>
    </div>
  );
}
