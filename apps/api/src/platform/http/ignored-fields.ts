import { unknownFields } from "@hamper/domain/input/unknown-fields";
import type { Route } from "@hamper/domain/routes/route";
import * as v from "valibot";

const maxIgnored = 50;
const maxPathLength = 100;

export const Ignored = v.pipe(
  v.array(v.string()),
  v.description(
    `The fields of the request that Hamper does not know, and so did not save, such as selectedServices.0.quantity. The first ${maxIgnored} are listed.`,
  ),
);

/** Every JSON write in the integrators' API says what it left out. */
export function reportsIgnored(route: Route): route is Route & { body: v.GenericSchema } {
  return Boolean(route.body && route.reference);
}

/** The names are the caller's own, so their number and length are capped. */
export function ignoredFields(schema: v.GenericSchema, sent: unknown): string[] {
  const paths: string[] = [];
  for (const path of unknownFields(schema, sent))
    if (paths.push(path.slice(0, maxPathLength)) === maxIgnored) break;
  return paths;
}
