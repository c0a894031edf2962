import { type RefObject, useEffect, useState } from "react";

/** A mouse that lies still this long has been left there. */
const restingMs = 60_000;
/** A finger cannot be seen between taps, so it counts as near for this long after one. */
const betweenTapsMs = 15_000;
/** A pointer that slips off the edge and back finds nothing changed. */
const leavingMs = 400;

/** Whether someone is about to press something in the element. Its open menu counts as part of it. */
export function usePointerNear(element: RefObject<HTMLElement | null>): boolean {
  const [near, setNear] = useState(false);

  useEffect(() => {
    let timer: number | undefined;
    let inside = false;

    function letGoIn(ms: number): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setNear(false), ms);
    }

    function leave(): void {
      if (inside) letGoIn(leavingMs);
      inside = false;
    }

    function follow({ target, pointerType }: PointerEvent): void {
      if (!(target instanceof Element)) return;
      inside ||= Boolean(element.current?.contains(target));
      if (!inside) return;
      if (element.current?.contains(target) || target.closest("[role=menu]")) {
        setNear(true);
        letGoIn(pointerType === "mouse" ? restingMs : betweenTapsMs);
      } else leave();
    }

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    for (const type of ["pointerover", "pointermove", "pointerdown"] as const)
      document.addEventListener(type, follow, options);
    document.addEventListener(
      "pointerout",
      ({ pointerType, relatedTarget }) => pointerType === "mouse" && !relatedTarget && leave(),
      options,
    );
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [element]);

  return near;
}
