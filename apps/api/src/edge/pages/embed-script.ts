import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { m } from "@hamper/messages";
import { baseLocale, locales } from "@hamper/messages/runtime";
import { paths } from "../../platform/disk/paths.ts";

/** The loader, with its two phrases written in: the message runtime alone would take half of its 2 kB. */
export async function embedScript(): Promise<string> {
  const words = locales.map((locale) => [
    locale,
    { book: m.site_book({}, { locale }), close: m.close({}, { locale }) },
  ]);
  const script = await readFile(join(paths.widget, "dist", baseLocale, "embed.js"), "utf8");
  return script.replace("EMBED_WORDS", () => `(${JSON.stringify(Object.fromEntries(words))})`);
}
