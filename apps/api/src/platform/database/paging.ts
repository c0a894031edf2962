import { type Page, success } from "@hamper/domain/answer";
import type { Paging } from "@hamper/domain/input/paging";
import { type Column, lt, type SQL } from "drizzle-orm";

export function beforeCursor(column: Column, { cursor }: Paging): SQL | undefined {
  return cursor === undefined ? undefined : lt(column, cursor);
}

/** `rows` were fetched one past the limit: that row only tells that another page follows. */
export function pageOf<Row extends { cursor: number | string }, Item>(
  rows: Row[],
  { limit }: Pick<Paging, "limit">,
  toItem: (row: Row) => Item,
): Page<Item> {
  const shown = rows.slice(0, limit);
  return {
    ...success(shown.map(toItem)),
    nextCursor: rows.length > limit ? `${shown.at(-1)?.cursor}` : null,
  };
}
