import { unknownFields } from "@hamper/domain/input/unknown-fields";
import type { Route } from "@hamper/domain/routes/route";
import * as v from "valibot";

const maxIgnored = 50;
const maxPathLength = 100;

const Ignored = v.pipe(
  v.array(v.string()),
  v.description(
    `The fields of the request that Hamper does not know, and so did not save, such as selectedServices.0.quantity. The first ${maxIgnored} are listed.`,
  ),
);

const Unapplied = v.optional(
  v.pipe(
    v.array(v.string()),
    v.description(
      "The query's parameters that Hamper does not know, and so did not apply. Only if there are any.",
    ),
  ),
);

/** In the integrators' API, every JSON write says what it left out, and so does a key's read that takes a query. */
export function ignoredSchemaOf(route: Route): v.GenericSchema | undefined {
  if (!route.reference) return undefined;
  if (route.body) return Ignored;
  return route.query && route.access !== "public" && !("file" in route) ? Unapplied : undefined;
}

export type Sent = { body: unknown; query: unknown };

export function ignoredOf({ body, query }: Route, sent: Sent): string[] | undefined {
  if (body) return ignoredFields(body, sent.body);
  const names = query && ignoredFields(query, sent.query);
  return names?.length ? names : undefined;
}

/** The names are the caller's own, so their number and length are capped. */
function ignoredFields(schema: v.GenericSchema, sent: unknown): string[] {
  const paths: string[] = [];
  for (const path of unknownFields(schema, sent))
    if (paths.push(path.slice(0, maxPathLength)) === maxIgnored) break;
  return paths;
}
