/** "Curtains & Rugs" becomes "curtains-rugs". Text with no Latin letter or digit becomes blank. */
export function slugWords(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join("-") ?? "";
}

/** "curtains-rugs", then "curtains-rugs-2". */
export function freeSlug(stem: string, taken: ReadonlySet<string>): string {
  let slug = stem;
  for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
