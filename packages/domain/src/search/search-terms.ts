import { nationalDigits, readPhone } from "../customers/phone.ts";
import { plainDigits } from "../input/digits.ts";

/** Text as it is compared in a search: letter case, accents and the script of digits make no difference. */
export function searchForm(text: string): string {
  return plainDigits(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** What an order must contain to match: a phone number in any spelling, a reference, or every word. */
export function searchTerms(typed: string): string[] {
  const text = searchForm(typed).trim();
  if (/^\+?[\d\s()-]+$/.test(text) && nationalDigits(text)) return [nationalDigits(readPhone(text) ?? text)];
  return text
    .replace(/^#?h[\s-]?(?=\d+$)/, "h-")
    .split(/\s+/)
    .filter(Boolean);
}
