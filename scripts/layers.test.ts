import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Lints a tree made of these imports, each written as "importer imported", and lists what is refused. */
function refusalsOf(...imports) {
  const root = mkdtempSync(join(tmpdir(), "hamper-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const append = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { flag: "a" });
  };
  for (const [from, to] of imports.map((each) => each.split(" "))) {
    append(from, `import type {} from "./${relative(dirname(from), to)}";\n`);
    append(to, "export {};\n");
  }
  const options = ["--config", resolve(".dependency-cruiser.mjs"), "--output-type", "json", "."];
  const { stdout } = spawnSync(resolve("node_modules/.bin/depcruise"), options, { cwd: root });
  return JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.name.split("-")[0]} ${from}`);
}

const api = (from, to) => `apps/api/src/${from}.ts apps/api/src/${to}.ts`;
const features = (from, to) => `apps/partner/src/features/${from}.tsx apps/partner/src/features/${to}.tsx`;

test("an import may go down or stay in its folder, and a test may import anything", () => {
  expect(
    refusalsOf(
      api("money/cards/charge", "orders/records/order"),
      api("money/cards/charge", "money/payments/post"),
      api("app", "edge/pages/routes"),
      api("platform/jobs/job.test", "app"),
      features("shell/header", "chat/inbox"),
      features("chat/inbox", "chat/row"),
    ),
  ).toEqual([]);
});

test("an upward import is refused in the server, the domain and the dashboard, even of a type", () => {
  expect(
    refusalsOf(
      api("orders/records/order", "money/cards/charge"),
      api("unplaced/thing", "platform/jobs/job"),
      "packages/domain/src/money/fils.ts packages/domain/src/partners/settings.ts",
      features("chat/inbox", "ratings/stars"),
      "apps/widget/src/site.tsx apps/api/src/platform/jobs/job.ts",
    ).sort(),
  ).toEqual([
    "app apps/widget/src/site.tsx",
    "upward apps/api/src/orders/records/order.ts",
    "upward apps/api/src/unplaced/thing.ts",
    "upward apps/partner/src/features/chat/inbox.tsx",
    "upward packages/domain/src/money/fils.ts",
  ]);
});

test("a cycle is refused, between files and between folders whose files make none", () => {
  const refusals = refusalsOf(
    api("care/chat/a", "care/chat/b"),
    api("care/chat/b", "care/chat/a"),
    api("money/cards/charge", "money/payments/tables"),
    api("money/payments/post", "money/cards/tables"),
  );

  expect(refusals).toContain("file apps/api/src/care/chat/a.ts");
  expect(refusals).toContain("folder apps/api/src/money/cards");
});
