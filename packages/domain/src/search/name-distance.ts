import { looseForm } from "./loose-form.ts";

/** A garment's words as they are compared: those of each of its names, and then whatever else describes it. */
export type Worded = { names: string[][]; around: string[] };

/** 0 is the whole name, 1 its start, 2 a word's start, 3 inside it, and 4 only its service or category. */
export function distanceOf({ names, around }: Worded, terms: string[]): number | undefined {
  const spellings = names.map((words) => words.join(""));
  const typed = terms.join("");
  if (!typed) return undefined;
  if (spellings.some((name) => name === typed || isPluralOf(name, typed))) return 0;
  if (spellings.some((name) => name.startsWith(typed))) return 1;

  const distances = terms.map((term) => {
    if (spellings.some((name) => name.startsWith(term) || isPluralOf(name, term))) return 1;
    if (names.some((words) => startsAny(words, term))) return 2;
    if (term.length > 2 && spellings.some((name) => name.includes(term))) return 3;
    return startsAny(around, term) ? 4 : undefined;
  });
  if (!distances.every((distance) => distance !== undefined)) return undefined;
  // A word that only narrows the service makes the name no worse a match.
  const inName = distances.filter((distance) => distance < 4);
  return inName.length > 0 ? Math.max(...inName) : 4;
}

/** Arabic writes "the" on to its word. */
function startsAny(words: string[], term: string): boolean {
  return words.some(
    (word) => word.startsWith(term) || word.startsWith(`ال${term}`) || isPluralOf(word, term),
  );
}

function isPluralOf(word: string, term: string): boolean {
  return word.length > 2 && (term === `${word}s` || term === `${word}es`);
}

export function wordsOf(text: string): string[] {
  return text
    .split(/[\s/,()-]+/)
    .map(looseForm)
    .filter(Boolean);
}
