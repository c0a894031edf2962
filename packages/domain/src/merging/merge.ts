import type { FieldClash } from "../refusal.ts";
import { isSame } from "./same.ts";
import { split, type Versions } from "./split.ts";

export type Side = "mine" | "theirs";

type Merged<Value> = {
  /** Both people's changes. Where they clash it holds mine. */
  value: Value;
  /** What `value` is an edit of: all that is saved, but for the fields that still clash. */
  was: Value;
  clashes: FieldClash[];
};

/**
 * Lays an edit over what someone else has saved since it began. A field clashes only if both changed it,
 * and to different values. `kept` settles the clashes that it names.
 */
export function merge<Value>(versions: Versions<Value>, kept: Record<string, Side> = {}): Merged<Value> {
  return mergeField("", versions, kept) as Merged<Value>;
}

function mergeField(field: string, versions: Versions, kept: Record<string, Side>): Merged<unknown> {
  const { was, mine, theirs } = versions;
  const settled = (value: unknown): Merged<unknown> => ({ value, was: theirs, clashes: [] });
  if (isSame(was, theirs)) return settled(mine);
  if (isSame(was, mine) || isSame(mine, theirs)) return settled(theirs);

  const divided = split(field, versions);
  if (divided) {
    const parts = divided.parts.map((part) =>
      mergeField(field ? `${field}.${part.name}` : part.name, part, kept),
    );
    return {
      value: divided.join(parts.map(({ value }) => value)),
      was: divided.join(parts.map((part) => part.was)),
      clashes: parts.flatMap(({ clashes }) => clashes),
    };
  }
  const side = kept[field];
  if (side === "mine" || side === "theirs") return settled(versions[side]);
  return { value: mine, was, clashes: [{ field, mine: mine ?? null, theirs: theirs ?? null }] };
}
