import { m } from "@hamper/messages";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../badge.tsx";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import type { SteadyRows } from "./use-steady-rows.ts";

type Props<Row> = {
  steady: SteadyRows<Row>;
  /** The list scrolls in a pane of its own, not under the page's header. */
  inPane?: boolean;
  children: ReactNode;
};

/** Surrounds a steady list. The button that shows its arrivals floats over it, and so moves nothing. */
export function SteadyFrame<Row>({ steady, inPane, children }: Props<Row>): ReactNode {
  const { waiting, catchUp, frame } = steady;
  return (
    <div {...frame}>
      <div className={classes("sticky z-20 flex h-0 justify-center", inPane ? "top-5" : "top-18")}>
        {waiting > 0 && (
          <Button
            size="sm"
            variant="primary"
            icon={RefreshCw}
            className="-translate-y-1/2 rounded-full! tabular-nums shadow-lg"
            onClick={catchUp}
          >
            {m.kit_new_rows({ count: waiting })}
          </Button>
        )}
      </div>
      {children}
    </div>
  );
}

/** For a row that only keeps its place: nothing in it can be pressed or is read out. */
export const spentRow = { inert: true, "aria-hidden": true, "data-spent": "" };

/** Lies over the end of a spent row, or where a card's buttons were. */
export function SpentMark({ onCard }: { onCard?: boolean }): ReactNode {
  return (
    <span
      data-spent-mark
      className={classes("visible! absolute end-4 flex items-center", onCard ? "bottom-5" : "inset-y-0")}
    >
      <Badge>{m.kit_row_left()}</Badge>
    </span>
  );
}
