import * as v from "valibot";

/** What the walk reads of a schema. One that has none of this is for a plain value, or takes anything. */
type Shape = v.GenericSchema & {
  wrapped?: Shape;
  options?: Shape[];
  item?: Shape;
  value?: Shape;
  entries?: Record<string, Shape>;
  pipe?: { metadata?: Knowing }[];
};

/** The metadata of a schema that reads an object by code of its own. */
export type Knowing = { knows?: (name: string) => boolean };

/** The fields of `input` that parsing drops, at every depth, by the dotted paths that a refusal's `field` uses. */
export function unknownFields(schema: v.GenericSchema, input: unknown): Generator<string> {
  return unknownTo([schema], input, "");
}

function* unknownTo(schemas: Shape[], input: unknown, path: string): Generator<string> {
  if (typeof input !== "object" || input === null) return;
  const shapes = schemas.flatMap((schema) => shapesOf(schema, input));
  if (shapes.length === 0) return;
  for (const [name, field] of Object.entries(input)) {
    if (shapes.some((shape) => knows(shape, name))) {
      const inner = shapes.flatMap((shape) => shape.item ?? shape.value ?? shape.entries?.[name] ?? []);
      yield* unknownTo(inner, field, `${path}${name}.`);
    } else yield `${path}${name}`;
  }
}

/** The schemas that actually read this value. */
function shapesOf(schema: Shape, input: unknown): Shape[] {
  const { type, wrapped, options = [] } = schema;
  if (wrapped) return shapesOf(wrapped, input);
  if (type === "intersect") return options.flatMap((option) => shapesOf(option, input));
  if (type !== "variant" && type !== "union") return [schema];
  const chosen = options.find((option) => v.is(option, input));
  return chosen ? shapesOf(chosen, input) : [];
}

function knows({ type, entries = {}, pipe = [] }: Shape, name: string): boolean {
  if (type === "object") return Object.hasOwn(entries, name);
  return pipe.every(({ metadata }) => metadata?.knows?.(name) ?? true);
}
