import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { m } from "../compiled/node/messages.js";

function catalogue(locale) {
  const folder = new URL(`../${locale}/`, import.meta.url);
  return readdirSync(folder).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(new URL(file, folder), "utf8"))),
  );
}

test.each([
  [0, "0 points", "0 نقطة"],
  [1, "1 point", "نقطة واحدة"],
  [2, "2 points", "نقطتان"],
  [5, "5 points", "5 نقاط"],
  [25, "25 points", "25 نقطة"],
  [1005, "1,005 points", "1,005 نقاط"],
])("%i is “%s” and “%s”", (count, ...words) => {
  const points = count.toLocaleString("en");
  expect(["en", "ar"].map((locale) => m.game_points({ count, points }, { locale }))).toEqual(words);
});

/** Their number is never one: a limit, or a question that has its own wording for one. */
const neverOne = ["bulk_limit", "complaint_dismiss_many", "complaint_resolve_many", "grid_remove_selected"];

test("an English message that counts something has a form for one", () => {
  const counting = catalogue("en").filter(
    ([, message]) => typeof message === "string" && /\{(count|points)\} (\w+[^s]s|are|were)\b/.test(message),
  );
  expect(counting.map(([key]) => key).sort()).toEqual(neverOne);
});

test("an Arabic message that counts something has forms for two and for a few", () => {
  const plurals = catalogue("ar").filter(([, message]) => message[0].selectors?.[0].endsWith("Plural"));
  const lacking = plurals.filter(([, [{ match }]]) => !/=two.*=few/.test(Object.keys(match).join()));

  expect(plurals.map(([key]) => key)).toContain("wait_hours");
  expect(lacking).toEqual([]);
});
