import { withStorage } from "../account/drafts.ts";

const missingParts = new WeakSet<object>();
const reloadedKey = "reloadedFrom";

/** Notes each lazy part that fails to load. Call it once, before rendering. */
export function watchForMissingParts(): void {
  addEventListener("vite:preloadError", ({ payload }) => {
    missingParts.add(payload);
    // The router knows the browser's own wording and would reload at once, which offline leaves no dashboard at all.
    payload.message = `A part did not load: ${payload.message}`;
  });
}

export function isMissingPart(error: unknown): boolean {
  return error instanceof Error && missingParts.has(error);
}

/** Reloads if the server has a release other than this page's, and only once for this page's. Says whether it did. */
export async function reloadForNewRelease(): Promise<boolean> {
  const [ours, served] = [releaseOf(document), await servedRelease()];
  if (!served || served === ours || withStorage((storage) => storage.getItem(reloadedKey)) === ours)
    return false;
  withStorage((storage) => storage.setItem(reloadedKey, ours));
  location.reload();
  return true;
}

/** With no connection, reloading would swap the dashboard for the browser's error page. Says whether it did. */
export async function reloadIfReachable(): Promise<boolean> {
  if (!(await servedRelease())) return false;
  location.reload();
  return true;
}

async function servedRelease(): Promise<string | undefined> {
  try {
    const answer = await fetch("/partner/", { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    return answer.ok
      ? releaseOf(new DOMParser().parseFromString(await answer.text(), "text/html"))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The first script is named for its content, which includes the name of every other part. */
function releaseOf(page: Document): string {
  return page.querySelector("script[type=module][src]")?.getAttribute("src") ?? "";
}
