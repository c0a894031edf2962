import { type DOMAttributes, type SyntheticEvent, useRef } from "react";
import type { CellEditing } from "./use-cell-editing.ts";
import type { Place, Selection } from "./use-selection.ts";

/** A mouse selects, drags and double-clicks. A finger scrolls, and its tap opens a cell. */
export function usePointer(selection: Selection, editor: CellEditing): DOMAttributes<HTMLElement> {
  const press = useRef<"touch" | "drag">(undefined);
  return {
    onPointerDown(event): void {
      press.current = event.pointerType === "mouse" ? undefined : "touch";
    },
    onMouseDown(event): void {
      const place = placeAt(event);
      if (!place || event.button !== 0) return;
      // The selection gives the focus. An open cell must first lose it, and be written where it stands.
      event.preventDefault();
      if (editor.editing && document.activeElement instanceof HTMLElement) document.activeElement.blur();
      (event.shiftKey ? selection.extend : selection.select)(place);
      press.current ??= "drag";
    },
    onMouseOver(event): void {
      const place = placeAt(event);
      if (event.buttons !== 1) press.current = press.current === "drag" ? undefined : press.current;
      else if (place && press.current === "drag") selection.extend(place);
    },
    onClick: (event) => press.current === "touch" && placeAt(event) && editor.openByTouch(),
    onDoubleClick: (event) => placeAt(event) && editor.open(),
  };
}

export function placeAt({ target }: SyntheticEvent): Place | undefined {
  if (!(target instanceof Element) || target.matches("input, select, option")) return undefined;
  const cell = target.closest<HTMLElement>("[data-column]");
  return cell
    ? { row: Number(cell.parentElement?.dataset.row), column: Number(cell.dataset.column) }
    : undefined;
}
