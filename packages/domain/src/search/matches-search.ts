import { searchForm, searchTerms } from "./search-terms.ts";

/** Whether every word typed is among a person's details. A phone number matches in any spelling. */
export function matchesSearch(typed: string, details: (string | null)[]): boolean {
  const text = searchForm(details.join(" "));
  return searchTerms(typed).every((term) => text.includes(term));
}
