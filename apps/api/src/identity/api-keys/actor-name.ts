import { type Column, type SQL, sql } from "drizzle-orm";
import { people } from "../people/tables.ts";
import { apiKeys } from "./tables.ts";

/** The name of the person or the API key with this id, looked up as it is read. Null for anyone else. */
export function actorName(actorId: Column): SQL<string | null> {
  return sql`coalesce(
    (select trim(${people.firstName} || ' ' || ${people.lastName}) from ${people} where ${people.id} = ${actorId}),
    (select ${apiKeys.name} from ${apiKeys} where ${apiKeys.id} = ${actorId}))`;
}
