import { routes } from "@hamper/domain/routes/routes";
import * as v from "valibot";
import { expect, test } from "vitest";
import { onlyListed } from "./only-listed.ts";

const Person = v.object({ name: v.string() });
const noor = { name: "Noor", secret: "x" };
const sent = (schema, value) => JSON.parse(JSON.stringify(onlyListed(schema, value)));

test.each([
  ["an object", Person, noor, { name: "Noor" }],
  ["a list", v.array(Person), [noor], [{ name: "Noor" }]],
  ["a record", v.record(v.string(), Person), { a: noor }, { a: { name: "Noor" } }],
  ["what may be absent", v.optional(v.nullable(v.nullish(Person))), noor, { name: "Noor" }],
  [
    "the variant that it is",
    v.variant("name", [
      v.object({ name: v.literal("Omar"), secret: v.string() }),
      v.object({ name: v.literal("Noor") }),
    ]),
    noor,
    { name: "Noor" },
  ],
])("unlisted fields are left out of %s", (_, schema, value, expected) => {
  expect(sent(schema, value)).toEqual(expected);
});

test.each([
  ["text", v.string()],
  ["a union", v.union([Person, v.string()])],
  ["a custom schema", v.custom(() => true)],
  ["text that is parsed", v.pipe(v.string(), v.parseJson(), Person)],
])("a row that is declared as %s is neither sent nor quietly dropped", (_, schema) => {
  expect(() => sent(v.object({ owner: schema }), { owner: noor })).toThrow("lists none");
});

test("plain values go out as they are, whatever the schema thinks of them", () => {
  const schema = v.object({ kind: v.picklist(["new"]), count: v.number(), at: v.string(), owner: Person });

  expect(sent(schema, { kind: "retired", at: new Date(0), owner: null })).toEqual({
    kind: "retired",
    at: "1970-01-01T00:00:00.000Z",
    owner: null,
  });
});

test("no declared answer holds fields in a kind of schema that would lose them", () => {
  const kinds = new Set();
  function visit(schema) {
    const { type, entries = {}, wrapped, item, value, options, pipe = [] } = schema;
    // A union's options must be plain values. A choice of objects is a variant.
    if (type === "union" || type === "variant")
      for (const option of options) kinds.add(`${type} of ${option.type}`);
    else if (type === "custom" && v.is(schema, "text") && !v.is(schema, {})) kinds.add("string");
    else if (type === "object" && pipe.some(({ type }) => type === "transform")) kinds.add("reshaped object");
    else kinds.add(type);
    const inner = [...Object.values(entries), wrapped, item, value, ...(type === "variant" ? options : [])];
    for (const part of inner.filter(Boolean)) visit(part);
  }
  for (const { data, answer = data } of Object.values(routes)) if (answer) visit(answer);

  const plain = ["string", "number", "boolean", "null", "literal", "picklist"];
  const containers = ["object", "array", "record", "variant of object", "optional", "nullable", "nullish"];
  const known = [...plain, ...plain.map((type) => `union of ${type}`), ...containers];
  expect(kinds).toContain("variant of object");
  expect([...kinds].filter((kind) => !known.includes(kind))).toEqual([]);
});
