import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const settings = JSON.parse(read("project.inlang/settings.json"));
const filesOf = (folder) => readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true });

test.each(settings.locales)("no key appears twice in the %s catalogues", (locale) => {
  // JSON.parse would hide a key repeated within one file, so the formatted text is searched.
  const entries = filesOf(locale).flatMap((file) =>
    [...read(`${locale}/${file}`).matchAll(/^(?: {2}|\{ )"(\w+)":/gm)].map(([, key]) => ({ key, file })),
  );
  const keys = entries.map(({ key }) => key);
  expect(keys).toContain("today");
  expect(entries.filter(({ key }) => keys.indexOf(key) !== keys.lastIndexOf(key))).toEqual([]);
});

test("every English catalogue is compiled", () => {
  const listed = settings["plugin.inlang.messageFormat"].pathPattern;
  expect(listed.toSorted()).toEqual(
    filesOf("en")
      .map((file) => `./{locale}/${file}`)
      .toSorted(),
  );
});

test("every message is used", () => {
  const sources = ["../../apps/api", "../../apps/partner", "../../apps/widget", "../domain", "../ui"]
    .flatMap((project) => filesOf(`${project}/src`).map((file) => `${project}/src/${file}`))
    .filter((file) => /\.tsx?$/.test(file));
  const used = new Set(sources.flatMap((file) => read(file).match(/(?<=\bm\.)\w+/g) ?? []));
  const keys = filesOf("en").flatMap((file) => Object.keys(JSON.parse(read(`en/${file}`))));
  expect(keys).toContain("today");
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
});
