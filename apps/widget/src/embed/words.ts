type Words = { book: string; close: string };

/** The server writes these into the script, for each language that it has. */
declare const EMBED_WORDS: { en: Words } & Record<string, Words>;

export function wordsIn(language = "en"): Words {
  const words = EMBED_WORDS;
  return words[language] ?? words.en;
}
