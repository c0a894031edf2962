import type { DayStop } from "@hamper/domain/planner/day";
import type { CSSProperties, ReactNode } from "react";
import { classes } from "../../../components/classes.ts";
import { draggable } from "../moving/drag-props.ts";
import { moveByKeys } from "../moving/move-by-keys.ts";
import { keepsHold } from "../moving/use-letting-go.ts";
import type { Mover } from "../moving/use-move.ts";

type Props = {
  mover: Mover;
  index: number;
  stop: DayStop;
  label: string;
  className: string;
  style?: CSSProperties;
  children: ReactNode;
};

/** A stop that can be dragged, or pressed and then moved by the keyboard or by a press on its new place. */
export function StopChip({ mover, index, stop, label, className, style, children }: Props): ReactNode {
  const canLift = mover.canLift(index);
  const isLifted = mover.move?.stop === index;

  function press(): void {
    if (isLifted) mover.cancel();
    else if (canLift) mover.lift(index, false);
  }

  return (
    <button
      type="button"
      id={`chip-${stop.id}`}
      title={label}
      aria-label={label}
      aria-pressed={isLifted}
      aria-disabled={!canLift}
      {...keepsHold}
      {...draggable(mover, index)}
      onClick={(event) => {
        event.stopPropagation();
        press();
      }}
      onKeyDown={(event) => isLifted && moveByKeys(mover, event)}
      style={style}
      className={classes(
        "grid h-6 shrink-0 place-items-center font-semibold text-xs tabular-nums",
        stop.leg === "pickup" ? "rounded-full" : "rounded-sm",
        canLift ? "cursor-grab" : "cursor-default",
        isLifted && "z-10 outline-2 outline-ink outline-offset-2",
        className,
      )}
    >
      {children}
    </button>
  );
}
