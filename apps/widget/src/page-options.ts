import { languages, type PageOptions } from "@hamper/domain/embedding/options";

/** What the page's address asks for. Whoever reads an option ignores a value that it does not know. */
export const pageOptions: PageOptions = Object.fromEntries(new URLSearchParams(location.search));

export const language = languages.find((known) => known === pageOptions.lang);
