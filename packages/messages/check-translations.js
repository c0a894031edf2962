import { readdirSync, readFileSync } from "node:fs";

/** Throws unless every language has every message, with the same placeholders, and no others. */
export function checkTranslations(root, [base, ...others]) {
  const original = messagesOf(root, base);
  const faults = others.flatMap((locale) => {
    const translated = messagesOf(root, locale);
    return [...new Set([...original.keys(), ...translated.keys()])].flatMap((key) => {
      if (!translated.get(key)) return `${locale}/${key} is not translated`;
      if (!original.has(key)) return `${locale}/${key} has no original`;
      return placeholdersOf(original.get(key)) === placeholdersOf(translated.get(key))
        ? []
        : `${locale}/${key} has other placeholders than its original`;
    });
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

function messagesOf(root, locale) {
  return new Map(
    readdirSync(`${root}/${locale}`).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(`${root}/${locale}/${file}`, "utf8"))).map(([key, message]) => [
        `${file}: ${key}`,
        message,
      ]),
    ),
  );
}

function placeholdersOf(message) {
  return [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort().join();
}
