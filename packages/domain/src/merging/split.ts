import { isRecord } from "./same.ts";

/** One value as it was when an edit began, as the edit leaves it, and as it is saved now. */
export type Versions<Value = unknown> = { was: Value; mine: Value; theirs: Value };

type Part = Versions & { name: string };
type Split = { parts: Part[]; join: (values: unknown[]) => unknown };

/** Half of one person's and half of another's would be a place or a time that nobody chose. */
const indivisible =
  /(^|\.)(location|shop|pickupDetails|deliveryDetails|specialHours|openingHours\.\d|ownWindows\.\w+)$/;

/** The parts of a field that can change apart from each other, if it has any, and how to put them together again. */
export function split(field: string, { was, mine, theirs }: Versions): Split | undefined {
  if (indivisible.test(field)) return undefined;
  if (isRecord(mine) && isRecord(theirs)) {
    const earlier = isRecord(was) ? was : {};
    const keys = Object.keys({ ...mine, ...theirs });
    return {
      parts: keys.map((key) => ({ name: key, was: earlier[key], mine: mine[key], theirs: theirs[key] })),
      join: (values) =>
        Object.fromEntries(keys.map((key, at) => [key, values[at]]).filter(([, one]) => one !== undefined)),
    };
  }
  if (!Array.isArray(was) || !Array.isArray(mine) || !Array.isArray(theirs)) return undefined;
  const keyed = field === "openingHours" ? byPlace : byIdentity;
  return splitRows({ was: keyed(was), mine: keyed(mine), theirs: keyed(theirs) });
}

/** The edit's rows keep their places, by which they are named. Other people's new rows follow. */
function splitRows({ was, mine, theirs }: Versions<Map<string, unknown>>): Split {
  const myKeys = [...mine.keys()];
  const keys = new Set([...myKeys, ...theirs.keys()]);
  return {
    parts: [...keys].map((key) => ({
      name: mine.has(key) ? String(myKeys.indexOf(key)) : key.replaceAll(".", " "),
      was: was.get(key),
      mine: mine.get(key),
      theirs: theirs.get(key),
    })),
    join: (values) => values.filter((row) => row !== undefined),
  };
}

function byPlace(rows: unknown[]): Map<string, unknown> {
  return new Map(rows.map((row, index) => [String(index), row]));
}

/** A row is known by its id, or else its name, and a plain value by itself. Namesakes are numbered. */
export function byIdentity<Row>(rows: Row[]): Map<string, Row> {
  const keyed = new Map<string, Row>();
  for (const row of rows) {
    const identity = String(isRecord(row) ? row.id || row.name || "" : row);
    let key = identity;
    for (let number = 2; keyed.has(key); number++) key = `${identity}#${number}`;
    keyed.set(key, row);
  }
  return keyed;
}
