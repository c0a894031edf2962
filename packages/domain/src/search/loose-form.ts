import { searchForm } from "./search-terms.ts";

/** The search form, in which spacing, punctuation and interchangeable Arabic letters make no difference either. */
export function looseForm(text: string): string {
  return searchForm(text)
    .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "")
    .replace(/ة/g, "ه")
    .replace(/[ىی]/g, "ي");
}

/** Whether every word typed is in one of the texts. */
export function matchesLoosely(typed: string, texts: string[]): boolean {
  const text = texts.map(looseForm).join(" ");
  return typed.split(/\s+/).every((word) => text.includes(looseForm(word)));
}
