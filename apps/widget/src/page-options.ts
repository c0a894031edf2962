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

readPageOptions(globalThis.location?.search);
