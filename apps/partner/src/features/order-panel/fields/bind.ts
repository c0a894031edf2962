import type { ChangeEvent } from "react";

export type Controlled<Value> = { value: Value; onChange: (value: Value) => void };

type Binding = {
  name: string;
  value: string;
  onChange: (event: ChangeEvent<{ value: string }>) => void;

  autoComplete: "off";
};

type TextKey<Draft> = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft] & string;

/** Ties fields to the parts of a draft, named by their path in the request so that refusals find them. */
export function bind<Draft>(
  path: string,
  { value, onChange }: Controlled<Draft>,
): (key: TextKey<Draft>) => Binding {
  return (key) => ({
    name: `${path}.${key}`,
    value: String(value[key]),
    onChange: ({ target }) => onChange({ ...value, [key]: target.value }),

    // These are a customer's details, and the browser would offer those of the person typing.
    autoComplete: "off",
  });
}
