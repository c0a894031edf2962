import { type RefObject, useEffect, useEffectEvent } from "react";

type Actions = { copy: () => string; clear: () => void; paste: (text: string) => void };

/** Browsers send these events to the body when the focus is on a cell, which is no text field. */
export function useClipboard(grid: RefObject<HTMLElement | null>, { copy, clear, paste }: Actions): void {
  const handle = useEffectEvent((event: ClipboardEvent) => {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLTableCellElement) || !grid.current?.contains(focused)) return;
    event.preventDefault();
    const data = event.clipboardData;
    if (event.type !== "paste") data?.setData("text/plain", copy());
    else if (data?.types.includes("text/plain")) paste(data.getData("text/plain"));
    if (event.type === "cut") clear();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const)
      document.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
