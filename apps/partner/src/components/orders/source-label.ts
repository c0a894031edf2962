import { m } from "@hamper/messages";

const ownSources = new Map<string, () => string>([
  ["direct", m.source_direct],
  ["office", m.source_office],
  ["api", m.source_api],
  ["carried_over", m.source_carried_over],
  ["book_again", m.source_book_again],
  ["other", m.source_other],
]);

/** A source that a link or a site named is shown as it was written. */
export function sourceLabel(source: string): string {
  return ownSources.get(source)?.() ?? source;
}
