import * as v from "valibot";

export type Direction = "asc" | "desc";

/** A key, for a list that rises by it, or the key after a minus, for one that falls. */
export type Sort<Key extends string = string> = Key | `-${Key}`;

export function sortsBy<Key extends string>(keys: readonly Key[]): Sort<Key>[] {
  return keys.flatMap((key): Sort<Key>[] => [key, `-${key}`]);
}

/** The `sort` of a list's query. Without it, the list has its usual order. */
export function sortSchema<Key extends string>(
  keys: readonly Key[],
): v.OptionalSchema<v.PicklistSchema<Sort<Key>[], undefined>, undefined> {
  return v.optional(v.picklist(sortsBy(keys)));
}

export function readSort<Key extends string>(sort: Sort<Key>): { key: Key; direction: Direction } {
  return sort.startsWith("-")
    ? { key: sort.slice(1) as Key, direction: "desc" }
    : { key: sort as Key, direction: "asc" };
}
