import { pageOptionNames } from "@hamper/domain/embedding/options";

/** The server renders components that import this file, and has neither. */
const { location: address, history: entry }: Partial<typeof globalThis> = globalThis;

// Links carry all kinds of tags, and none of them makes it another booking.
const known = [...pageOptionNames, "again"];
const options = new URLSearchParams(
  [...new URLSearchParams(address?.search)].filter(([option]) => known.includes(option) && option !== "lang"),
);

/** Widgets on one page that were given different options each keep their own draft, in whichever language. */
const name = `draft ${address?.pathname}${options.size ? `?${options}` : ""}`;

/** What the storage refused. In a third-party frame even touching it can throw. */
let unstored: string | undefined = entry?.state?.draft;

/** A reload, or Back, returns to an entry of the history that has been marked. */
export const cameByLink = !entry?.state;
entry?.replaceState({}, "");

export function readStored(): string | null {
  try {
    // Format 1 named a draft by its whole address.
    return (
      unstored ??
      sessionStorage.getItem(name) ??
      sessionStorage.getItem(`draft ${location.pathname}${location.search}`)
    );
  } catch {
    return null;
  }
}

export function store(text: string): void {
  try {
    sessionStorage.setItem(name, text);
    unstored = undefined;
  } catch {
    unstored = text;
  }
}

/** Loads the page afresh and adds nothing to the host's history. A draft that was not stored rides in its entry. */
export function reloadPage(href: string = location.href): void {
  history.replaceState({ draft: unstored }, "", href);
  location.reload();
}
