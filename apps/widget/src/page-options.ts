import { linkTag, maxTagLength } from "@hamper/domain/embedding/link-tags";
import type { PageOptions } from "@hamper/domain/embedding/options";

/** What the page's address asks for. Whoever reads an option ignores a value that it does not know. */
export let pageOptions: PageOptions;

/** The dashboard opens the booking page like this, so that its owner can rehearse. */
export let isPractice: boolean;

/** A browser does this once, and the server for each page that it renders. */
export function readPageOptions(search: string): void {
  pageOptions = Object.fromEntries(new URLSearchParams(search));
  isPractice = "practice" in pageOptions;
}

/** The part of the address that says how the visitor came. The rest may be personal, and goes no further. */
export function arrivalTags(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(pageOptions)
      .filter(([name]) => linkTag.test(name) || name === "referrer" || name === "site")
      .map(([name, value]) => [name, value.slice(0, maxTagLength)]),
  );
}

readPageOptions(globalThis.location?.search);
