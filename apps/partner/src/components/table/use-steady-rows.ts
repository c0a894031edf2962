import { type MouseEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";
import { type HeldRows, holdRows } from "./hold-rows.ts";
import { usePointerNear } from "./use-pointer-near.ts";

type Options<Row> = {
  idOf: (row: Row) => string;
  /** The filter and page that the person asked for. A new one shows at once. Without it no rows are held. */
  view: unknown;
  /** The rows are still those of the view before. */
  stale?: boolean;
  hasMore?: boolean;
};

export type SteadyRows<Row> = HeldRows<Row> & {
  catchUp: () => void;
  frame: { ref: RefObject<HTMLDivElement | null>; onClickCapture: (event: MouseEvent) => void };
};

/** A press this soon after the rows moved was aimed at what lay there before. */
const aimingMs = 500;

/** A live list's rows, which keep their places while a pointer or a finger is at the `SteadyFrame` around them. */
export function useSteadyRows<Row>(
  fresh: Row[],
  { idOf, view, stale, hasMore }: Options<Row>,
): SteadyRows<Row> {
  const ref = useRef<HTMLDivElement>(null);
  const near = usePointerNear(ref) && view !== undefined;
  const [catchUps, setCatchUps] = useState(0);
  const asked = JSON.stringify([view, stale, catchUps]);
  const onScreen = useRef({ asked, rows: fresh, movedAt: Number.NEGATIVE_INFINITY });

  const isSameView = onScreen.current.asked === asked;
  const isHeld = near && isSameView && onScreen.current.rows.length > 0;
  const held = isHeld
    ? holdRows(onScreen.current.rows, fresh, idOf, hasMore)
    : { rows: fresh, spent: new Set<string>(), waiting: 0 };

  useLayoutEffect(() => {
    const { rows: before, movedAt } = onScreen.current;
    const hasMoved = isSameView && held.rows.some((row, at) => before[at] && idOf(before[at]) !== idOf(row));
    onScreen.current = { asked, rows: held.rows, movedAt: hasMoved ? performance.now() : movedAt };
  });

  useLayoutEffect(() => (near && ref.current ? keepHeights(ref.current) : undefined), [near, asked]);

  /** A finger gives no warning before its first tap, so that tap is dropped if the rows have only just moved. */
  function onClickCapture(event: MouseEvent): void {
    const isTap = event.nativeEvent instanceof PointerEvent && event.nativeEvent.pointerType === "touch";
    if (view === undefined || !isTap || performance.now() - onScreen.current.movedAt > aimingMs) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { ...held, catchUp: () => setCatchUps((count) => count + 1), frame: { ref, onClickCapture } };
}

/** A row that loses a button or a line would pull up those beneath it. */
function keepHeights(frame: HTMLElement): () => void {
  const rows = [...frame.querySelectorAll<HTMLElement>("tbody > tr, ul > li")].map((row) => ({
    row,
    // A table's row takes its height as a minimum, and has no other.
    property: row.matches("tr") ? "height" : "min-height",
    pixels: row.getBoundingClientRect().height,
  }));
  for (const { row, property, pixels } of rows) row.style.setProperty(property, `${pixels}px`);
  return () => {
    for (const { row, property } of rows) row.style.removeProperty(property);
  };
}
