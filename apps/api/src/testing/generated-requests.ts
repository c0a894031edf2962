import fc from "fast-check";

const awkwardTexts = [
  ...[
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "a\udc00",
    "\u202e",
    "👕",
    "قميص",
    "%",
    "_",
    "\\",
    "'",
    '"',
    "a\r\nb",
    ",",
  ],
  ...["x".repeat(300), "x".repeat(5000), "__proto__", "constructor", "toString", "null", "NaN", "<b>"],
  ...[
    "0",
    "-1",
    "1.5",
    "1e9",
    "2147483648",
    "999999999999999",
    "99999999999999999999",
    "1_x",
    "1_W10",
    "1_e30",
  ],
  ...["2027-02-30", "2027-13-01", "0000-01-01", "0001-01-01", "9999-12-31", "1900-01-01", "+999999999 days"],
  ...["0000-01-01T00:00:00Z", "9999-12-31T23:59:59-23:59", "2027-02-30T25:61:00Z", "+275760-09-13T00:00:00Z"],
  ...["24:00-24:00", "25:00-26:00", "11:00-10:00", "00000000-0000-0000-0000-000000000000", "INV-99999999999"],
];
const awkwardNumbers = [0, -1, 0.5, 1e-7, 32_768, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e21, 1e308, -1e308];
const otherKinds = [null, true, [], {}, [null], [[]], { "\0": "\0" }, { constructor: 1 }, { toString: null }];

const awkward = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...awkwardTexts) },
  fc.constantFrom(...awkwardNumbers),
  fc.constantFrom(...otherKinds),
);

/**
 * Requests for one of the document's operations. `example` is one that works, and `known` holds real values by the
 * name of their field, without which few requests would get past a look-up.
 */
export function requestsFor(operation, { schemas, example, known }) {
  /** What the schema allows. Its patterns and formats are met only by known values. */
  function allowedBy(schema, name) {
    if (schema.$ref) return allowedBy(schemas[schema.$ref.split("/").at(-1)], name);
    if ("const" in schema) return fc.constant(schema.const);
    if (schema.enum) return fc.constantFrom(...schema.enum);
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return fc.oneof(...choices.map((choice) => allowedBy(choice, name)));
    if (schema.allOf)
      return fc
        .tuple(...schema.allOf.map((part) => allowedBy(part, name)))
        .map((parts) => Object.assign({}, ...parts));
    if (schema.properties) return objectOf(schema);
    const real = (known[name] ?? []).filter((value) => fits(value, schema));
    const madeUp = madeUpFor(schema, name);
    return real.length > 0 ? fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...real) }, madeUp) : madeUp;
  }

  function madeUpFor(schema, name) {
    const { type, minimum, exclusiveMinimum, maximum, minItems = 0, maxItems = 3, maxLength = 40 } = schema;
    const min = minimum ?? (exclusiveMinimum ?? -1001) + 1;
    const max = maximum ?? 1e6;
    if (type === "null") return fc.constant(null);
    if (type === "boolean") return fc.boolean();
    if (type === "integer")
      return fc.oneof(fc.integer({ min, max: Math.min(max, min + 20) }), fc.constantFrom(min, max));
    if (type === "number") return fc.double({ min, max, noNaN: true });
    if (schema.format === "uuid") return fc.uuid({ version: 4 });
    if (type === "string")
      return fc.oneof(fc.string({ unit: "grapheme", maxLength: 6 }), fc.constant("x".repeat(maxLength)));
    if (type === "array")
      return fc.array(allowedBy(schema.items, name), {
        minLength: minItems,
        maxLength: Math.max(minItems, Math.min(maxItems, 3)),
      });
    if (type === "object")
      return fc.dictionary(
        fc.constantFrom(...Object.keys(known), ...awkwardTexts),
        allowedBy(schema.additionalProperties ?? {}),
        { maxKeys: 2 },
      );
    return awkward;
  }

  /** With about two of its optional fields, since each one more is another chance of a refusal. */
  function objectOf({ properties, required = [] }) {
    const values = Object.entries(properties).map(([name, schema]) => [name, allowedBy(schema, name)]);
    const optional = Object.keys(properties).filter((name) => !required.includes(name));
    return fc
      .subarray(optional, { maxLength: Math.min(optional.length, 3) })
      .chain((chosen) =>
        fc.record(Object.fromEntries(values.filter(([name]) => [...required, ...chosen].includes(name)))),
      );
  }

  function parametersIn(place) {
    const own = operation.parameters.filter((parameter) => parameter.in === place);
    return objectOf({
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    });
  }

  const bodySchema = operation.requestBody?.content["application/json"]?.schema;
  const generated = fc.record({
    params: fc.oneof({ weight: 3, arbitrary: fc.constant(example.params ?? {}) }, parametersIn("path")),
    query: parametersIn("query"),
    headers: parametersIn("header"),
    ...(bodySchema && { body: allowedBy(bodySchema) }),
    ...(example.file && { file: fc.constant(example.file) }),
  });
  // The example's own values where it has any, and generated ones beside them.
  const blended = generated.map((request) => ({
    ...request,
    params: example.params,
    headers: operation.method === "GET" ? example.headers : request.headers,
    query: { ...request.query, ...example.query },
    body: request.body && { ...request.body, ...example.body, key: request.body.key },
  }));
  const valid = fc.oneof(generated, blended);
  return fc.oneof(valid, { weight: 2, arbitrary: valid.chain(broken) });
}

/** The request with one value, at any depth, replaced or left out. */
function broken(request) {
  const places = placesIn(request).filter((path) => path.length > 1 || path[0] === "body");
  if (places.length === 0) return fc.constant(request);
  return fc
    .tuple(fc.constantFrom(...places), fc.option(awkward, { nil: undefined, freq: 12 }))
    .map(([path, value]) => replaced(request, path, value));
}

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    inner === undefined ? [] : [[key], ...placesIn(inner).map((path) => [key, ...path])],
  );
}

function replaced(whole, [key, ...rest], value) {
  const inner = rest.length > 0 ? replaced(whole[key], rest, value) : value;
  return Array.isArray(whole) ? whole.with(Number(key), inner) : { ...whole, [key]: inner };
}

function fits(value, { type, format }) {
  if (format === "uuid") return /^[\da-f-]{36}$/.test(value);
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}

/** Adds every plain value of a request or an answer to `known`, under its field's name. */
export function learn(known, value, name) {
  if (Array.isArray(value)) for (const item of value) learn(known, item, name);
  else if (typeof value === "object")
    for (const [key, inner] of Object.entries(value ?? {})) learn(known, inner, key);
  else if (value !== undefined) known[name] = [...new Set([...(known[name] ?? []), value])];
}

/** The request as `inject` takes it, with only what HTTP can carry in an address or a header. */
export function onTheWire({ method, path }, { params = {}, query = {}, headers = {}, body, file }, key) {
  const textOf = (value) =>
    Array.isArray(value)
      ? value.map(textOf).join()
      : typeof value === "string"
        ? value
        : JSON.stringify(value);
  const escaped = (value) => (textOf(value).isWellFormed() ? encodeURIComponent(textOf(value)) : "%ED%A0%80");
  const given = (fields) => Object.entries(fields).filter(([, value]) => value !== undefined);
  // A blank part, or one of dots, would be the address of another call.
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => escaped(params[name] ?? "").replace(/^\.*$/, "-"));
  const sent = {
    ...headers,
    authorization: `Bearer ${key}`,
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(file && { "content-type": file.type }),
  };
  return {
    method,
    url: `${filled}?${given(query)
      .map(([name, value]) => `${name}=${escaped(value)}`)
      .join("&")}`,
    headers: Object.fromEntries(
      given(sent).map(([name, value]) => [name, textOf(value).replace(/[^ -~]/g, "é")]),
    ),
    payload: file
      ? Buffer.from(textOf(file.content ?? ""), file.base64 ? "base64" : "utf8")
      : JSON.stringify(body),
  };
}
