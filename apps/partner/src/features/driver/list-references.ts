import { formatList } from "@hamper/domain/language/format-list";

/** Each keeps its direction among Arabic words, and is never broken at its hyphen. */
export function listReferences(stops: { reference: string }[]): string {
  return formatList(stops.map(({ reference }) => `\u2066${reference.replace("-", "-\u2060")}\u2069`));
}
