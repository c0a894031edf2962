import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workKindOf } from "./edge/status/work-kind.ts";
import { jobs } from "./jobs.ts";

test("every job that a feature defines is worked", async () => {
  const folder = new URL(".", import.meta.url);
  const defined = [];
  for (const file of readdirSync(folder, { recursive: true }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  )) {
    const url = new URL(file, folder);
    for (const [, name] of readFileSync(url, "utf8").matchAll(/^export const (\w+): Job\b(?!.*\[\] =)/gm)) {
      defined.push((await import(url.pathname))[name].name);
    }
  }

  expect(jobs.map(({ name }) => name).sort()).toEqual(defined.sort());
});

test("System status takes only these jobs for housekeeping, whose failure notifies nobody", () => {
  expect(jobs.map(({ name }) => name).filter((name) => workKindOf(name) === "housekeeping")).toEqual([
    "clear-stale-days",
    "erase-old-photos",
    "fold-counts",
    "forget-old-answers",
    "forget-old-notifications",
    "forget-old-plans",
    "forget-old-positions",
    "measure-routes",
    "tidy-webhook-deliveries",
    "tidy-up",
  ]);
});
