import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../server.ts";
import { dataOf } from "../../testing/client.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";

const fromRoot = (path) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
const guide = readFileSync(fromRoot("docs/integrate/marketplace.md"), "utf8");
const installed = fromRoot("packages/guide-project");

const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, code]) => code).join("\n");
const commands = (program) =>
  [...blocks("sh").matchAll(new RegExp(`^${program} (.*)$`, "gm"))].map(([, rest]) => rest);

/** The reader's folder as it is after `npm install`, with the guide's code in it. */
function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hamper-guide-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(installed, "node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "marketplace.ts"), blocks("ts"));
  return folder;
}

test("the guide tells its reader to install what its test has", () => {
  const named = commands("npm install").flatMap((line) => line.replace(/--save-dev |@\d+/g, "").split(" "));
  const { devDependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));

  expect(named.toSorted()).toEqual(Object.keys(devDependencies));
});

test("the guide's program compiles against the served document, and runs from booking to webhook to payment", async () => {
  const laundry = await laundryWithWebhook({ events: ["order.updated", "order.paid"], channel: "Souq Wash" });
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close());
  const cwd = readersFolder();
  const env = {
    PATH: [join(installed, "node_modules/.bin"), process.env.PATH].join(delimiter),
    HAMPER_URL: laundry.installation.config.origin,
    HAMPER_KEY: (await laundry.connect("Souq Wash")).key,
    HAMPER_WEBHOOK_SECRET: laundry.webhook.secret,
    PORT: "0",
  };
  const [generate, compile, run] = commands("npx");
  for (const command of [generate, `${compile} --noUncheckedIndexedAccess`])
    await promisify(exec)(command, { cwd, env }).catch((error) => expect.fail(error.message + error.stdout));

  // A signature is good only near its own time, so the program is given the laundry's.
  writeFileSync(join(cwd, "clock.cjs"), `Date.now = () => ${laundry.clock.now().getTime()};`);
  const onClock = { ...env, NODE_OPTIONS: "--require ./clock.cjs", TSX_DISABLE_CACHE: "1" };
  const program = spawn("sh", ["-c", `exec ${run}`], { cwd, env: onClock });
  onTestFinished(() => program.kill());
  const closed = once(program, "close");
  let said = "";
  for (const stream of [program.stdout, program.stderr])
    stream.on("data", (text) => {
      said += text;
    });
  const patiently = { timeout: 150_000, interval: 100 };
  await vi.waitUntil(() => said.includes("Booked") || program.exitCode !== null, patiently);
  const [, port] = said.match(/port: (\d+)/) ?? expect.fail(said);
  const url = `http://127.0.0.1:${port}`;
  await dataOf(laundry.owner.patch(laundry.path, { url }));
  const unsigned = await fetch(url, { method: "POST", body: "{}" }).catch(() => expect.fail(said));
  await vi.waitUntil(() => laundry.work().then(() => program.exitCode !== null), patiently);

  expect(await closed, said).toEqual([0, null]);
  expect(said.slice(said.indexOf("Booked"))).toBe(blocks("text"));
  expect(said).not.toContain("does not know");
  expect(unsigned.status).toBe(400);
  expect(await laundry.orders()).toMatchObject([
    {
      channel: { name: "Souq Wash" },
      external_id: expect.stringMatching(/^SW-/),
      delivery_address: { area: "Business Bay" },
      balance_due: 0,
    },
  ]);
});
