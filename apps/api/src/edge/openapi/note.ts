import type * as v from "valibot";

type Note = { key: string; entry: unknown; text: string | undefined };

/** Words for some of a schema's fields, which follow each field into every schema that shares it. */
export function about<Entries extends v.ObjectEntries>(
  { entries }: { entries: Entries },
  texts: { [Key in keyof Entries]?: string },
): Note[] {
  return Object.entries(texts).map(([key, text]) => ({ key, entry: entries[key], text }));
}
