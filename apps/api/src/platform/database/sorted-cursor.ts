import type { Sort } from "@hamper/domain/input/sort";
import { Refusal } from "@hamper/domain/refusal";
import { isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { sql } from "drizzle-orm";
import type { SortValue } from "./sort-values.ts";

/** No stored text can hold it. */
const separator = "\0";

const isWritten: Record<SortValue["type"], (text: string) => boolean> = {
  text: () => true,
  bigint: (text) => /^-?\d{1,15}$/.test(text),
  date: isRealDate,
  timestamptz: (text) => isRealDate(text.slice(0, 10)) && new Date(text).toJSON() === text,
};

/** `found` are a row's `values`, the last of which is its number. */
export function sortedCursor(sort: Sort, values: SortValue[], found: unknown[]): string {
  const texts = found.map((value, index) =>
    values[index]?.type === "timestamptz" ? new Date(value as string | Date).toJSON() : `${value}`,
  );
  return `${texts.at(-1)}_${Buffer.from([sort, ...texts.slice(0, -1)].join(separator)).toString("base64url")}`;
}

/** The `values` of the row that a cursor was made from. One that this sort did not make is refused. */
export function valuesIn(cursor: string, sort: Sort, values: SortValue[]): SortValue[] {
  const [number = "", ...rest] = cursor.split("_");
  const [madeBy, ...leading] = Buffer.from(rest.join("_"), "base64url").toString().split(separator);
  const texts = [...leading, number];
  if (madeBy !== sort || texts.length !== values.length) throw ofAnotherSort();
  return values.map(({ type }, index) => {
    const text = texts[index] ?? "";
    if (!isWritten[type](text)) throw ofAnotherSort();
    return { type, value: sql`${text}::${sql.raw(type)}` };
  });
}

/** The cursor of a list in its usual order is a row's number, and no more. */
export function numberIn(cursor: string): number {
  if (cursor.includes("_")) throw ofAnotherSort();
  return Number(cursor);
}

function ofAnotherSort(): Refusal {
  return new Refusal("invalid", m.cursor_of_another_sort(), "cursor");
}
