import { useSyncExternalStore } from "react";

/** Tailwind's `md` breakpoint. */
const mobile = matchMedia("(width < 48rem)");

export function useIsMobile(): boolean {
  return useSyncExternalStore(subscribe, () => mobile.matches);
}

function subscribe(notify: () => void): () => void {
  mobile.addEventListener("change", notify);
  return () => mobile.removeEventListener("change", notify);
}
