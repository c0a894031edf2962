import { type Sort, sortsBy } from "@hamper/domain/input/sort";
import { useSearch } from "@tanstack/react-router";

/** The sort in the screen's address, if it is by one of these keys. */
export function useSort<Key extends string>(keys: readonly Key[]): Sort<Key> | undefined {
  const { sort } = useSearch({ strict: false });
  return sortsBy(keys).find((known) => known === sort);
}
