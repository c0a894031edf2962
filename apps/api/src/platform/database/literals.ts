import { type SQL, sql } from "drizzle-orm";

/**
 * Constants of ours, written into the statement: `'a', 'b'`. Parameters will not do in an index's condition, in a
 * query that is to use that index, or in an expression that is both selected and grouped by.
 */
export function literals(...constants: readonly string[]): SQL {
  return sql.raw(constants.map((constant) => `'${constant.replaceAll("'", "''")}'`).join(", "));
}
