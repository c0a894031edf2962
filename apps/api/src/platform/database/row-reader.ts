import { Column, is, type SQL } from "drizzle-orm";

/** A selected column or expression, and where in the row's object it belongs. */
export type Field = { path: string[]; field: Column | SQL };

type Reader = (values: unknown[]) => unknown;

/**
 * Turns a driver's values into the object that a statement selects. Drizzle's own reader works out the shape
 * again for every value, which is a third of the cost of a page of orders.
 */
export function rowReader(fields: Field[]): Reader {
  return objectReader(
    fields.map((field, index) => ({ ...field, index })),
    0,
  );
}

function objectReader(fields: (Field & { index: number })[], depth: number): Reader {
  const keys = [...new Set(fields.flatMap(({ path }) => path[depth] ?? []))];
  const readers = keys.map((key) => {
    const inside = fields.filter(({ path }) => path[depth] === key);
    const leaf = inside.find(({ path }) => path.length === depth + 1);
    return { key, read: leaf ? valueReader(leaf.field, leaf.index) : objectReader(inside, depth + 1) };
  });
  // V8 keeps a copy of a whole object fast, but makes a hash table of one that gains its keys one by one.
  const blank: Record<string, unknown> = Object.fromEntries(keys.map((key) => [key, null]));

  const isTable = depth > 0 && fields.every(({ field }) => is(field, Column));

  return (values) => {
    // A left join that found nothing.
    if (isTable && fields.every(({ index }) => values[index] === null)) return null;
    const row = { ...blank };
    for (const { key, read } of readers) row[key] = read(values);
    return row;
  };
}

function valueReader(field: Field["field"], index: number): Reader {
  const decoder: Pick<Column, "mapFromDriverValue"> = is(field, Column)
    ? field
    : Reflect.get(field, "decoder");
  return (values) => (values[index] === null ? null : decoder.mapFromDriverValue(values[index]));
}
