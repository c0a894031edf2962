import Ajv from "ajv/dist/2020";
import { operationsOf } from "../edge/openapi/open-api.ts";

/** The OpenAPI document as it is served, with its operations listed, and a validator that knows only JSON Schema. */
export async function documentOf({ customer }) {
  const document = JSON.parse((await customer.get("/api/openapi.json")).text);
  const operations = operationsOf(document).map(({ operation, method, path }) => ({
    ...{ ...operation, method, path },
    name: `${method} ${path.replace(/\{(\w+)\}/g, ":$1")}`,
  }));
  const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false });
  ajv.addSchema({ components: document.components }, "document");
  const validators = new Map();

  function problemsAgainst(schema, value) {
    const text = JSON.stringify(schema).replaceAll('"#/components/', '"document#/components/');
    if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
    const validate = validators.get(text);
    return validate(value)
      ? []
      : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
  }

  const problemsWith = ({ content }, value) => problemsAgainst(content["application/json"].schema, value);
  const operation = (id) => operations.find(({ operationId }) => operationId === id);
  return { ...document, operations, operation, problemsWith, problemsAgainst };
}
