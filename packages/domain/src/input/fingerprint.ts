/** A few characters that tell one text from another. It is no guard for a secret. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (hash * 65_599 + (letter.codePointAt(0) ?? 0)) % 4_294_967_291;
  return hash.toString(36);
}
