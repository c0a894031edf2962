import { hasLetter } from "./fonts.ts";

export const omission = "[…]";

/** Emoji, accents and invisible marks, without which a name still reads. */
const ornament = /[\p{Extended_Pictographic}\p{Emoji_Component}\p{M}\p{Cf}]/u;

/** The renderer would draw these over their letters, and Arabic is usually written without them. */
const vowelMarks = /[\u064b-\u0652\u0670]/g;

/** A letter that no font has would be drawn as some other letter, so each run of them is marked as left out. */
export function printable(text: string): string {
  return [...text.normalize().replace(vowelMarks, "").replace(/\s/g, " ")]
    .map(printableLetter)
    .join("")
    .replace(/\[…\]( *\[…\])+/g, omission)
    .replace(/ +/g, " ")
    .trim();
}

function printableLetter(letter: string): string {
  if (hasLetter(letter)) return letter;
  if (ornament.test(letter)) return "";
  // A styled or full-width letter has a plain twin.
  const plain = letter.normalize("NFKC");
  return [...plain].every(hasLetter) ? plain : omission;
}
