import type { DragEvent, HTMLAttributes } from "react";
import type { Mover } from "./use-move.ts";

type Props = HTMLAttributes<HTMLElement>;

export function draggable(mover: Mover, stop: number): Props {
  if (!mover.canLift(stop)) return {};
  return {
    draggable: true,
    onDragStart({ dataTransfer }): void {
      dataTransfer.effectAllowed = "move";
      // Firefox starts no drag that carries nothing.
      dataTransfer.setData("application/x-stop", String(stop));
      mover.lift(stop, true);
    },
    onDragEnd: mover.cancel,
  };
}

/** `aim` is called as the pointer moves over it. */
export function dropTarget(mover: Mover, aim: (event: DragEvent<HTMLElement>) => void): Props {
  function onDragOver(event: DragEvent<HTMLElement>): void {
    if (!mover.move) return;
    event.preventDefault();
    event.stopPropagation();
    aim(event);
  }
  return {
    onDragEnter: onDragOver,
    onDragOver,
    onDrop(event): void {
      event.preventDefault();
      event.stopPropagation();
      mover.drop();
    },
  };
}
