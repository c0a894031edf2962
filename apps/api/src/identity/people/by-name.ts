import { type SQLWrapper, sql } from "drizzle-orm";
import { byText, type SortValue } from "../../platform/database/sort-values.ts";
import { people } from "./tables.ts";

/** Sorts by the name of the person with this id, if there is one. */
export function byName(personId: SQLWrapper): SortValue {
  return byText(
    sql`(select trim(named.first_name || ' ' || named.last_name) from ${people} named where named.id = ${personId})`,
  );
}
