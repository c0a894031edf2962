import { reloadPage } from "./tab-storage.ts";

const failures = new Set<unknown>();

/** A new release removes the files that an open page would load later, so the page then loads the new release. */
export function watchForMissingParts(): void {
  const { src } = document.querySelector("script[type=module]") as HTMLScriptElement;
  addEventListener("vite:preloadError", async ({ payload }) => {
    failures.add(payload);
    // With no signal, reloading would swap the page for the browser's own error.
    const answer = await fetch(src, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (answer?.status === 404) reloadPage();
  });
}

/** A browser remembers such a failure until the page is loaded again. */
export function isMissingPart(error: unknown): boolean {
  return failures.has(error);
}
