import * as v from "valibot";

type Fields = Record<string, unknown>;

/** The schemas that hold others. Any other is for a plain value. */
type Container =
  | v.ObjectSchema<v.ObjectEntries, undefined>
  | v.ArraySchema<v.GenericSchema, undefined>
  | v.RecordSchema<v.GenericSchema<string>, v.GenericSchema, undefined>
  | v.VariantSchema<string, v.ObjectSchema<Record<string, v.GenericSchema>, undefined>[], undefined>
  | v.OptionalSchema<v.GenericSchema, undefined>
  | v.NullableSchema<v.GenericSchema, undefined>
  | v.NullishSchema<v.GenericSchema, undefined>;

/**
 * A copy of `value` with only the fields that `schema` lists, at every depth. Unlike parsing, it judges no
 * plain value, so one that was stored under older rules goes out as it is.
 */
export function onlyListed(schema: v.GenericSchema, value: unknown): unknown {
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const container = schema as Container;
  const fields = value as Fields;
  switch (container.type) {
    case "optional":
    case "nullable":
    case "nullish":
      return onlyListed(container.wrapped, value);
    case "array":
      return Array.isArray(value) ? value.map((item) => onlyListed(container.item, item)) : undefined;
    case "object": {
      const kept: Fields = {};
      for (const name in container.entries)
        kept[name] = onlyListed(container.entries[name] as v.GenericSchema, fields[name]);
      return kept;
    }
    case "record":
      return Object.fromEntries(
        Object.entries(fields).map(([name, field]) => [name, onlyListed(container.value, field)]),
      );
    case "variant": {
      const { key, options } = container;
      const option = options.find(({ entries }) => entries[key] && v.is(entries[key], fields[key]));
      return option && onlyListed(option, value);
    }
    default:
      throw new Error(`An answer holds fields where its schema, of type ${schema.type}, lists none`);
  }
}
