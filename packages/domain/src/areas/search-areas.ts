import type { Area } from "./area.ts";
import { namesOf, withoutArticles, withoutNumbers, wordsOf } from "./area-words.ts";
import { emirateNames } from "./emirates.ts";

type Named = Pick<Area, "emirate" | "name" | "nameAr">;
type Reader = (text: string) => string[];

/** Transliterations differ most in their vowels: Muwaileh, Muweilah, Mowailih. */
const consonantsOf: Reader = (text) =>
  wordsOf(withoutNumbers(text).replace(/g/gi, "k")).map((word) =>
    withoutArticles([word]).length > 0 ? word.replace(/^[aeiou]+/, "a").replace(/\B[aeiouwy]/g, "") : word,
  );

/** Strictest first. */
const readers: Reader[] = [wordsOf, (text) => wordsOf(withoutNumbers(text)), consonantsOf];

/** The areas that the text may be the start of, best first, served or not. Blank text gives them all. */
export function searchAreas<Item extends Named>(areas: readonly Item[], text: string): Item[] {
  if (!text.trim()) return [...areas];
  for (const read of readers) {
    const words = read(text);
    const telling = withoutArticles(words);
    const typed = telling.length > 0 ? telling : words;
    if (typed.length === 0) break;
    const found = areas
      .map((area) => ({ area, score: scoreOf(area, typed, read) }))
      .filter(({ score }) => score > 0);
    if (found.length > 0) return found.sort((a, b) => b.score - a.score).map(({ area }) => area);
  }
  return [];
}

function scoreOf(area: Named, typed: string[], read: Reader): number {
  const names = namesOf(area).map(read);
  const keys = names.map((words) => withoutArticles(words).join(""));
  const typedKey = typed.join("");
  if (keys.includes(typedKey)) return 5;
  if (names.some((words) => withoutArticles(words)[0] === typedKey)) return 4;
  if (keys.some((key) => key.startsWith(typedKey))) return 3;
  if (allBegin(typed, names)) return 2;
  return allBegin(typed, [...names, ...namesOf(emirateNames[area.emirate]).map(read)]) ? 1 : 0;
}

/** Whether each typed word begins at a word of some name. It may run on, as in "businessbay". */
function allBegin(typed: string[], names: string[][]): boolean {
  const tails = names.flatMap((words) => words.map((_, index) => words.slice(index).join("")));
  return typed.every((word) => tails.some((tail) => tail.startsWith(word)));
}
