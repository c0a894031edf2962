import { oldOpenApi } from "./fixture.ts";

/** Format 1's OpenAPI document without its prose, and with each change that was made on purpose. */
export function oldPromises() {
  const promises = JSON.stringify({ ...oldOpenApi, info: undefined }, (name, value) => {
    if (isProse(name, value)) return undefined;
    // The default of a body's field is now said in words. A parameter keeps its own.
    return name === "properties" ? withoutDefaults(value) : value;
  });
  // The price list is longer, and a quantity may be a fraction.
  const old = readDocument(
    promises
      .replaceAll('"maxItems":200', '"maxItems":2000')
      .replace(
        '"quantity":{"type":"integer","minimum":1,',
        '"quantity":{"type":"number","exclusiveMinimum":0,',
      ),
  );
  // Under a sort, the cursor of orders holds more than a number.
  const cursor = old.paths["/api/orders"].get.parameters.find(({ name }) => name === "cursor");
  cursor.schema.pattern = cursor.schema.pattern.replace(/\$$/, "(_[\\w-]{1,600})?$");
  // A caller may ask for the settings without the price list.
  const { Settings } = old.components.schemas;
  Settings.required = Settings.required.filter((name) => name !== "priceList");
  // Refusals are listed by status, in the same shape. Every call has a 500.
  for (const operation of Object.values(old.paths).flatMap(Object.values)) {
    const { default: refusal, ...answers } = operation.responses;
    const schema = { allOf: [refusal.content["application/json"].schema] };
    operation.responses = { ...answers, 500: { content: { "application/json": { schema } } } };
  }
  return old;
}

/** With the lists whose order means nothing sorted. */
export function readDocument(json) {
  const isSet = (name, value) => ["enum", "required"].includes(name) && Array.isArray(value);
  return JSON.parse(json, (name, value) => (isSet(name, value) ? value.toSorted() : value));
}

function isProse(name, value) {
  if (name === "example" || name === "examples") return true;
  return ["description", "summary"].includes(name) && typeof value === "string";
}

function withoutDefaults(fields) {
  return Object.fromEntries(Object.entries(fields).map(([name, { default: _, ...field }]) => [name, field]));
}
