import type { Category } from "@hamper/domain/price-grid/categories";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import { useIsMobile } from "../../../components/use-is-mobile.ts";
import { GridBody, linesOf, type RowMarks } from "./grid-body.tsx";
import { GridHead } from "./grid-head.tsx";
import { pressOnCell } from "./grid-keys.ts";
import type { CellEditing } from "./use-cell-editing.ts";
import { useClipboard } from "./use-clipboard.ts";
import { placeAt, usePointer } from "./use-pointer.ts";
import type { Sheet } from "./use-sheet.ts";
import { useWindow } from "./use-window.ts";

type Props = RowMarks & {
  sheet: Sheet;
  editor: CellEditing;
  describedBy: string;
  onPaste: (text: string) => void;
  onRename: (category: Category) => void;
};

export function PriceGrid({ sheet, editor, describedBy, onPaste, ...body }: Props): ReactNode {
  const { shown, columns, selection } = sheet;
  const { active, moved, visits } = selection;
  const box = useRef<HTMLDivElement>(null);
  const isLeaving = useRef(false);
  const isMobile = useIsMobile();
  const lineRem = isMobile ? 2.75 : 2;
  const window = useWindow(box, lineRem);
  const lines = useMemo(() => linesOf(shown), [shown]);
  const pointer = usePointer(selection, editor);
  useClipboard(box, { ...sheet, paste: onPaste });

  const visit = useEffectEvent(() => {
    const [focused, corner] = [active, moved].map(({ row, column }) =>
      box.current?.querySelector<HTMLElement>(`[data-row="${row}"] > [data-column="${column}"]`),
    );
    if (!editor.editing) focused?.focus({ preventScroll: true });
    corner?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  useLayoutEffect(() => {
    if (visits > 0) visit();
  }, [visits]);

  /** Tab moves from cell to cell. After Escape it leaves the grid. */
  function press(event: KeyboardEvent): void {
    if (!placeAt(event) || event.key === "Shift") return;
    const leaves = isLeaving.current && event.key === "Tab";
    isLeaving.current = event.key === "Escape";
    if (event.key === "Escape") selection.select(active);
    else if (!leaves && pressOnCell(event, sheet, editor)) event.preventDefault();
  }

  const sizes = {
    "--line-height": `${lineRem}rem`,
    "--first-width": `${isMobile ? 0 : columns[0]?.widthRem}rem`,
  };
  return (
    <div
      ref={box}
      style={sizes as CSSProperties}
      className="isolate max-h-[max(18rem,calc(var(--screen)-21rem))] scroll-ps-(--first-width) scroll-pt-12 overflow-auto [overflow-anchor:none] max-md:max-h-[65dvh]"
    >
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is how ARIA builds a data grid.
        role="grid"
        aria-label={m.grid_title()}
        aria-describedby={describedBy}
        aria-multiselectable
        aria-rowcount={lines.length + 1}
        style={isMobile ? undefined : { minWidth: `${sumOf(columns, ({ widthRem }) => widthRem)}rem` }}
        className="w-full table-fixed cursor-cell select-none border-separate border-spacing-0 [&_input]:select-text"
        onKeyDown={press}
        onFocus={(event) => {
          // A screen reader can put the focus on any cell.
          const place = placeAt(event);
          if (place && (place.row !== active.row || place.column !== active.column)) selection.select(place);
        }}
        {...pointer}
      >
        <GridHead sheet={sheet} isMobile={isMobile} />
        <GridBody {...body} sheet={sheet} lines={lines} window={window} editing={editor.editing} />
      </table>
    </div>
  );
}
