import { plainDigits } from "../input/digits.ts";

const articles = ["al", "el", "the", "ال"];

/** A place name's words, with the differences between its usual spellings ironed out. */
export function wordsOf(text: string): string[] {
  return (
    plainDigits(text)
      .normalize("NFKD")
      .toLowerCase()
      // Accents, Arabic vowel marks and stretching, and whatever stands for a hamza or an ayn.
      .replace(/[\p{M}\p{Lm}'‘’`ء]/gu, "")
      .replace(/ة/g, "ه")
      .replace(/[ىی]/g, "ي")
      .replace(/q/g, "k")
      // Plurals, doubled letters and a final h come and go: Jumeirah Lakes Towers, Jumeira Lake Towers.
      .replace(/([a-z]{2}[et])s\b/g, "$1")
      .replace(/(\p{L})\1+/gu, "$1")
      .replace(/([a-z]{3}[ae])h\b/g, "$1")
      .replace(/(^|\P{L})(al|ال)(?=\p{L}{2})/gu, "$1$2 ")
      .match(/\p{L}+|\p{N}+/gu) ?? []
  );
}

export function withoutArticles(words: string[]): string[] {
  return words.filter((word) => !articles.includes(word));
}

/** The same for "Al-Barsha", "albarsha" and "Barsha". */
export function nameKey(text: string): string {
  return withoutArticles(wordsOf(text)).join("");
}

/** Each name whole, and its parts outside and inside brackets. */
export function namesOf({ name, nameAr }: { name: string; nameAr: string }): string[] {
  return [...new Set([name, nameAr].flatMap((whole) => [whole, ...whole.split(/[()]/)]))].filter(Boolean);
}

/** "Al Barsha 1" lies in Al Barsha. */
export function withoutNumbers(text: string): string {
  return text.replace(/\p{N}/gu, " ");
}
