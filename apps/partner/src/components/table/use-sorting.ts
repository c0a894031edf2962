import { type Direction, readSort } from "@hamper/domain/input/sort";
import { useSearchChange } from "../use-search-change.ts";
import type { Column } from "./column.ts";
import { useSort } from "./use-sort.ts";

export type Sorted = { key: string; direction: Direction };

export type Sorting = {
  /** Missing while the list is in its usual order. */
  sorted: Sorted | undefined;
  choices: { key: string; label: string }[];
  sortBy: (sorted: Sorted | undefined) => void;
};

/** Keeps a table's sort in the screen's address. A new one starts from the first page. */
export function useSorting<Row>(columns: Column<Row>[]): Sorting {
  const choices = columns.flatMap(({ sort, header }) => (sort ? { key: sort, label: header } : []));
  const sort = useSort(choices.map(({ key }) => key));
  const { filter } = useSearchChange<{ sort?: string }>();
  return {
    sorted: sort ? readSort(sort) : undefined,
    choices,
    sortBy: (next) => filter({ sort: next && `${next.direction === "desc" ? "-" : ""}${next.key}` }),
  };
}

/** A heading sorts upwards, then downwards, then gives the usual order back. */
export function sortAfterPress(key: string, sorted: Sorted | undefined): Sorted | undefined {
  if (sorted?.key !== key) return { key, direction: "asc" };
  return sorted.direction === "asc" ? { key, direction: "desc" } : undefined;
}
