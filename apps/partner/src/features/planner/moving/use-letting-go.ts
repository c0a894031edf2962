import { useEffect } from "react";
import type { Mover } from "./use-move.ts";

/** Marks the parts of the page on which a press belongs to the stop in the hand. */
export const keepsHold = { "data-keeps-hold": true };

/** The day stands still while a stop is in the hand, so Esc or a press on anything else puts it back. */
export function useLettingGo({ move, aim, cancel }: Mover): void {
  useEffect(() => {
    if (!move) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isOutside = ({ target }: Event): boolean =>
      target instanceof Element && !target.closest("[data-keeps-hold]");

    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
    addEventListener("click", (click) => isOutside(click) && cancel(), { signal, capture: true });
    // A drop target cancels this event. Anywhere else, letting go would do nothing.
    addEventListener("dragover", ({ defaultPrevented }) => defaultPrevented || aim(-1), { signal });
    return () => listening.abort();
  }, [move, aim, cancel]);
}
