import { type RefObject, useLayoutEffect, useState } from "react";

const spareLines = 8;

/** The lines that a scrolling box shows, and a few beyond. Drawing only those keeps a long list as quick as a short one. */
export function useWindow(box: RefObject<HTMLElement | null>, lineRem: number): { from: number; to: number } {
  const [from, setFrom] = useState(0);
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    const listening = new AbortController();
    function measure(): void {
      const line = lineRem * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setFrom(Math.max(0, Math.floor((element?.scrollTop ?? 0) / line) - spareLines));
      setCount(Math.ceil(window.innerHeight / line) + 2 * spareLines);
    }
    measure();
    element?.addEventListener("scroll", measure, { signal: listening.signal });
    window.addEventListener("resize", measure, { signal: listening.signal });
    return () => listening.abort();
  }, [box, lineRem]);
  return { from, to: from + count };
}
