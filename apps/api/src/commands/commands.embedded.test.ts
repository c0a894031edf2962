import { expect, onTestFinished, test } from "vitest";
import { booking } from "../testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "../testing/command.ts";

async function serving(env) {
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

test("a partner and a key are made on an empty database, and the key books for that partner", async () => {
  const env = { DATA_DIR: newDataDir() };

  const added = await hamper(env, "partner", "add", "marina", "--name", "Marina Laundry");
  const created = await hamper(env, "key", "create", "--partner", "marina");
  const outside = await hamper(env, "key", "create", "--partner", "marina", "--channel", "Souq Wash");
  const server = await serving(env);

  expect(added.stdout).toMatch(/^http:\/\/localhost:3000\/partner\/set-up\S+\n$/);
  expect(created.stdout).toMatch(/^\S+\n$/);
  expect(server.output()).toContain("one-time link");
  const call = callerOf(server, created.stdout.trim());
  expect((await call("GET", "/api/settings")).data.name).toBe("Marina Laundry");
  const booked = await callerOf(server, outside.stdout.trim())("POST", "/api/orders", booking());
  expect(booked.data.channel.name).toBe("Souq Wash");
  expect(await server.stop()).toBe(0);
});

test("a running server keeps its database to itself, and what it acknowledged survives kill -9", async () => {
  const env = { DATA_DIR: newDataDir() };
  const key = (await hamper(env, "key", "create")).stdout.trim();
  const first = await serving(env);

  const refused = await hamper(env, "key", "create");
  const { data: order } = await callerOf(first, key)("POST", "/api/orders", booking());
  await first.stop("SIGKILL");
  const second = await serving(env);

  expect(refused).toMatchObject({ exitCode: 1, stdout: "" });
  expect(refused.stderr).toContain("Create the key in the dashboard");
  expect((await callerOf(second, key)("GET", "/api/orders")).data).toMatchObject([{ id: order.id }]);
});

test("every wrong setting is named before anything starts", async () => {
  const { exitCode, stderr } = await hamper({ PORT: "eighty", PUBLIC_URL: "example.com" }, "serve");

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/PORT: .*\nPUBLIC_URL: /);
});
