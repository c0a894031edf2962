import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

const pathOf = (name) => fileURLToPath(new URL(`../../../fixtures/format-1/${name}`, import.meta.url));
const unzip = (name) => gunzipSync(readFileSync(pathOf(name))).toString();

export const backupFile = pathOf("backup.gz");
export const databaseDump = unzip("database.sql.gz");
export const oldAnswers = JSON.parse(unzip("answers.json.gz"));
export const oldBills = JSON.parse(unzip("bills.json.gz"));
export const oldOpenApi = JSON.parse(unzip("openapi.json.gz"));
export const oldPhone = JSON.parse(readFileSync(pathOf("phone.json"), "utf8"));
export const facts = JSON.parse(readFileSync(pathOf("facts.json"), "utf8"));

/** The data with which format 1 answered this caller at this address. */
export const oldData = (as, path) => oldAnswers.find((old) => old.as === as && old.path === path).body.data;

/** Every order as its owner saw it, with `as` naming that owner. */
export const oldOrders = ["owner", "other owner"].flatMap((as) =>
  oldAnswers
    .filter((old) => old.as === as && /^\/api\/orders\/[\da-f-]{36}$/.test(old.path))
    .map(({ body }) => ({ ...body.data, as })),
);

/** An order by the name that `facts.json` gives it. */
export const oldOrder = (name) => oldOrders.find(({ id }) => id === facts.orders[name]);
