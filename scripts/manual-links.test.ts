import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../", import.meta.url);
const read = (url) => readFileSync(url, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

const manual = filesIn("docs", ".md");
const pages = ["README.md", "CHANGELOG.md", ...manual];

const proseOf = (url) => read(url).replace(/^```.*?^```/gms, "");

function linksOn(page) {
  const url = new URL(page, root);
  return [...proseOf(url).matchAll(/(?:\]\(|src=")([^)"]+)/g)]
    .filter(([, target]) => !target.startsWith("http"))
    .map(([, target]) => new URL(target, url));
}

/** As GitHub makes them from headings. */
function anchorsOn(url) {
  return [...proseOf(url).matchAll(/^#+ (.+)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );
}

const resolves = (link) => existsSync(link) && (!link.hash || anchorsOn(link).includes(link.hash));

test("the README's links are found", () => {
  expect(linksOn("README.md").filter((link) => link.pathname.endsWith(".md")).length).toBeGreaterThan(0);
});

test.each(pages)("every link in %s leads to a file, and to a heading if it names one", (page) => {
  expect(
    linksOn(page)
      .filter((link) => !resolves(link))
      .map(String),
  ).toEqual([]);
});

test("a missing file or heading is noticed", () => {
  const links = ["README.md#limits", "README.md#no-such-heading", "no-such-page.md"];
  expect(links.map((link) => resolves(new URL(link, root)))).toEqual([true, false, false]);
});

test("the index lists every page", () => {
  const listed = linksOn("docs/README.md").map(String);
  const unlisted = manual.filter((page) => !listed.includes(String(new URL(page, root))));
  expect(unlisted).toEqual(["docs/README.md"]);
});

test("the pages that screens name exist", () => {
  const named = ["en", "ar"]
    .flatMap((language) => filesIn(`packages/messages/${language}`, ".json"))
    .flatMap((file) => read(new URL(file, root)).match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(manual).toEqual(expect.arrayContaining(named));
});
