import * as v from "valibot";

/** A parameter of the page's address. Addresses get edited and cut short, so a bad value reads as none. */
export function searchParam<Value extends string>(
  schema: v.GenericSchema<Value>,
): v.GenericSchema<Value | undefined> & v.OptionalSchema<v.GenericSchema<Value | undefined>, undefined> {
  return v.optional(v.fallback(v.optional(schema), undefined));
}
