import { cellText } from "@hamper/domain/price-grid/cells";
import type { PriceRow } from "@hamper/domain/price-grid/price-row";
import { units } from "@hamper/domain/pricing/unit";
import { unitLabels } from "@hamper/domain/pricing/unit-labels";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { classes } from "../../../components/classes.ts";
import type { GridColumn } from "../grid-columns.ts";

export type Editing = {
  /** The letter that opened it, which replaces the cell's text. */
  typed?: string;
  /** It was opened by a finger, so what is there is selected, to be typed over. */
  byTouch?: boolean;
  /** Ends the edit. With no text, the cell stays as it was. */
  finish: (text: string | undefined, key?: KeyboardEvent) => void;
  pasteBlock: (text: string) => void;
};

type Props = Editing & { row: PriceRow; column: GridColumn; label: string };

const look =
  "absolute inset-0 size-full scroll-m-0 bg-surface px-2.5 text-base text-ink -outline-offset-2 md:text-sm";

export function CellEditor({ row, column, label, typed, byTouch, finish, pasteBlock }: Props): ReactNode {
  const [opening] = useState(() => cellText(row, column.key));
  const [text, setText] = useState(typed ?? opening);
  const control = useRef<HTMLInputElement & HTMLSelectElement>(null);
  const isOver = useRef(false);
  const isList = column.key === "unit" && typed === undefined;

  useLayoutEffect(() => {
    control.current?.focus({ preventScroll: true });
    const end = control.current?.value.length ?? 0;
    if (!isList) control.current?.setSelectionRange(byTouch ? 0 : end, end);
  }, [isList, byTouch]);

  /** Text that was only looked at is not written, since a colleague may have changed the cell meanwhile. */
  function end(result: string | undefined, key?: KeyboardEvent): void {
    if (!isOver.current) finish(result === opening ? undefined : result, key);
    isOver.current = true;
  }

  function press(event: KeyboardEvent): void {
    event.stopPropagation();
    // As in a spreadsheet, the side arrows leave a cell that was typed over, and move within one that was opened.
    const leaves = typed
      ? /^(Enter|Tab|Arrow.+)$/
      : isList
        ? /^(Enter|Tab)$/
        : /^(Enter|Tab|ArrowUp|ArrowDown)$/;
    if (event.nativeEvent.isComposing || !(event.key === "Escape" || leaves.test(event.key))) return;
    event.preventDefault();
    end(event.key === "Escape" ? undefined : text, event);
  }

  const shared = {
    ref: control,
    "aria-label": label,
    value: text,
    onKeyDown: press,
    onBlur: () => end(text),
  };
  if (isList) {
    return (
      <select {...shared} className={classes(look, "px-1!")} onChange={({ target }) => setText(target.value)}>
        {[...new Set([...units.map((unit) => unitLabels[unit]()), opening])].map((unit) => (
          <option key={unit}>{unit}</option>
        ))}
      </select>
    );
  }
  return (
    <input
      {...shared}
      dir={column.serviceId ? "ltr" : text ? "auto" : undefined}
      inputMode={column.serviceId ? "decimal" : undefined}
      enterKeyHint="next"
      autoComplete="off"
      className={classes(look, column.serviceId && "text-right tabular-nums")}
      onChange={({ target }) => setText(target.value)}
      onPaste={(event) => {
        const pasted = event.clipboardData.getData("text/plain");
        if (!/[\t\n]/.test(pasted.trim())) return;
        event.preventDefault();
        isOver.current = true;
        pasteBlock(pasted);
      }}
    />
  );
}
