import { type KeyboardEvent, useEffect, useEffectEvent } from "react";

/** How many tiles an arrow key moves by, as the grid is laid out now. */
export function arrowStep({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent, grid: Element): number {
  if (shiftKey || ctrlKey || altKey || metaKey || !key.startsWith("Arrow")) return 0;
  const { gridTemplateColumns, direction } = getComputedStyle(grid);
  const [row, right] = [gridTemplateColumns.split(" ").length, direction === "rtl" ? -1 : 1];
  return { ArrowDown: row, ArrowUp: -row, ArrowRight: right, ArrowLeft: -right }[key] ?? 0;
}

/** A key that writes something. A space presses buttons. */
export function isTyping({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return /^\S$/u.test(key) && !ctrlKey && !altKey && !metaKey;
}

/** Takes Escape before whatever surrounds the tiles can close on it. */
export function useEscape(isWanted: boolean, onEscape: () => void): void {
  const escaped = useEffectEvent(onEscape);
  useEffect(() => {
    if (!isWanted) return;
    const take = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      escaped();
    };
    addEventListener("keydown", take, true);
    return () => removeEventListener("keydown", take, true);
  }, [isWanted]);
}

/** Elsewhere, focusing the search box would raise a keyboard over the tiles. */
export function hasKeyboard(): boolean {
  return !matchMedia("(pointer: coarse)").matches;
}
