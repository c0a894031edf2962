import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jobs } from "./jobs.ts";

test("every job that a feature defines is worked", () => {
  const folder = new URL("..", import.meta.url);
  const defined = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [
      ...readFileSync(new URL(file, folder), "utf8").matchAll(/: Job\b.* = \{\s+name: "(.+)"/g),
    ])
    .map(([, name]) => name);

  expect(jobs.map(({ name }) => name).sort()).toEqual(defined.sort());
});
