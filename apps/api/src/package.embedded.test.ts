import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { booking } from "./testing/bookings.ts";
import { callerOf, newDataDir, startServer } from "./testing/command.ts";

const run = promisify(execFile);
const checkout = fileURLToPath(new URL("../../..", import.meta.url));

test("the packed package installs in an empty folder, serves its pages, takes an order and prints its receipt", async () => {
  const [packs, cwd] = [newDataDir(), newDataDir()];
  // The build under test is the one to pack, so `prepare` is told that its caller is not npm.
  const pack = ["pack", "--ignore-scripts", "--user-agent=test", "--json", "--pack-destination", packs];
  const [{ filename }] = JSON.parse((await run("npm", pack, { cwd: checkout })).stdout);
  await run("npm", ["install", "--prefix", cwd, "--prefer-offline", "--no-audit", join(packs, filename)], {
    cwd,
  });
  const command = join(cwd, "node_modules/.bin/hamper");
  const env = { DATA_DIR: join(cwd, "data") };

  const { stdout: key } = await run(process.execPath, [command, "key", "create"], { env });
  const server = await startServer(env, ["serve"], command);
  onTestFinished(() => server.stop());

  for (const page of ["/v2/iframe", "/partner"]) {
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(server.origin + page)).text())[1];
    expect((await fetch(server.origin + script)).status).toBe(200);
  }
  expect(await (await fetch(`${server.origin}/api/docs.css`)).text()).toContain(".trial");
  expect((await (await fetch(`${server.origin}/api/openapi.json`)).json()).paths).toHaveProperty([
    "/api/orders",
  ]);
  const call = callerOf(server, key.trim());
  const booked = await call("POST", "/api/orders", booking());
  expect(booked).toMatchObject({ status: 201, data: { total_amount: 69 } });

  await call("PUT", `/api/orders/${booked.data.id}`, { status: "delivered" });
  const headers = { authorization: `Bearer ${key.trim()}` };
  const receipt = await fetch(`${server.origin}/api/invoices/RCT-000001.pdf`, { headers });
  expect(await receipt.text()).toMatch(/^%PDF-/);
}, 180_000);
