import { type FieldPath, type FieldPathValue, get } from "react-hook-form";

/** What every field takes. A form supplies all of it; a filter gives just `value` and `onChange`. */
export type Bound<Value> = { value: Value; onChange: (value: Value) => void; name?: string; error?: string };

/** A form's values, or one part of them. The compiler checks each dotted name, and the type of its value. */
export type Fields<Values extends object> = {
  values: Values;
  /** Ties a field to a value: `<TextField {...field("address.street")} />`. */
  field: <Name extends FieldPath<Values>>(name: Name) => Bound<FieldPathValue<Values, Name>>;
  set: <Name extends FieldPath<Values>>(name: Name, value: FieldPathValue<Values, Name>) => void;
  /** For a group of fields that does not know where in the form it stands. */
  within: <Name extends FieldPath<Values>>(name: Name) => Fields<FieldPathValue<Values, Name> & object>;
};

export function bindFields<Values extends object>(
  values: Values,
  form: { errors: object; set: (path: string, value: unknown) => void },
  prefix = "",
): Fields<Values> {
  return {
    values,
    field: (name) => ({
      name: prefix + name,
      value: get(values, name),
      error: get(form.errors, `${prefix}${name}.message`),
      onChange: (value) => form.set(prefix + name, value),
    }),
    set: (name, value) => form.set(prefix + name, value),
    within: (name) => bindFields(get(values, name), form, `${prefix}${name}.`),
  };
}
