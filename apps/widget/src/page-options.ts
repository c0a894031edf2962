import { languages, type PageOptions } from "@hamper/domain/embedding/options";

/** What the page's address asks for. Whoever reads an option ignores a value that it does not know. */
export const pageOptions: PageOptions = Object.fromEntries(new URLSearchParams(location.search));

/** The dashboard opens the booking page like this, so that its owner can rehearse. */
export const isPractice = "practice" in pageOptions;

export const language = languages.find((known) => known === pageOptions.lang);
