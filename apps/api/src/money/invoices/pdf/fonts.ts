import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Font } from "@react-pdf/renderer";
import { paths } from "../../../platform/disk/paths.ts";

/** IBM Plex Sans Arabic has English too. The other alphabets are only for names. */
const files: Record<string, [regular: string, bold: string]> = {
  arabic: [
    join(paths.arabicFont, "IBMPlexSansArabic-Regular.woff"),
    join(paths.arabicFont, "IBMPlexSansArabic-SemiBold.woff"),
  ],
  ...Object.fromEntries(
    ["latin-ext", "vietnamese", "cyrillic", "cyrillic-ext", "greek"].map((alphabet) => {
      const file = (weight: number): string =>
        join(paths.europeanFont, `ibm-plex-sans-${alphabet}-${weight}-normal.woff`);
      return [alphabet, [file(400), file(600)]];
    }),
  ),
};

/** Each letter is set in the first of these that has it. */
export const fontFamilies: string[] = Object.keys(files);

for (const [family, [regular, bold]] of Object.entries(files))
  Font.register({ family, fonts: [{ src: dataUrl(regular) }, { src: dataUrl(bold), fontWeight: 600 }] });

/** Once bundled, the renderer reads no files. */
function dataUrl(file: string): string {
  return `data:font/woff;base64,${readFileSync(file, "base64")}`;
}

// A word stays whole, unless it could overflow its column. Then it breaks anywhere, with no hyphen.
Font.registerHyphenationCallback((word) =>
  word.length > 18 ? word.split(/(?=\P{M})/u).map((string) => ({ string, hyphen: null })) : [word],
);

export async function loadFonts(): Promise<void> {
  await Promise.all(fontFamilies.map((fontFamily) => Font.load({ fontFamily })));
}

export function hasLetter(letter: string): boolean {
  const codePoint = letter.codePointAt(0) ?? 0;
  return fontFamilies.some((fontFamily) =>
    Font.getFont({ fontFamily }).data?.hasGlyphForCodePoint(codePoint),
  );
}
