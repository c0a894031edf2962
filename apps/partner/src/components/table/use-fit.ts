import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/**
 * How many turns of its columns a table must fold to fit its frame. It is measured, since language, font and data all
 * decide it. Only a wider frame unfolds any, so columns do not come and go with the rows.
 */
export function useFit(lastTurn: number): { ref: RefObject<HTMLTableElement | null>; turns: number } {
  const ref = useRef<HTMLTableElement>(null);
  const [fit, setFit] = useState({ turns: 0 });

  useLayoutEffect(() => {
    const frame = ref.current?.parentElement;
    if (!ref.current || !frame) return;
    const fits = ref.current.offsetWidth <= frame.clientWidth;
    // A header can stick to the window only while its table has no need to scroll sideways.
    frame.toggleAttribute("data-fits", fits);
    if (!fits && fit.turns < lastTurn) setFit({ turns: fit.turns + 1 });
  }, [fit, lastTurn]);

  useLayoutEffect(() => {
    const table = ref.current;
    const frame = table?.parentElement;
    if (!table || !frame) return;
    let width = frame.clientWidth;
    const observer = new ResizeObserver(() => {
      const hasGrown = frame.clientWidth > width;
      const needsLook = table.offsetWidth <= frame.clientWidth !== frame.hasAttribute("data-fits");
      width = frame.clientWidth;
      if (hasGrown || needsLook) setFit(({ turns }) => ({ turns: hasGrown ? 0 : turns }));
    });
    for (const element of [table, frame]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { ref, turns: fit.turns };
}
