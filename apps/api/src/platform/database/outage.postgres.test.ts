import { expect, onTestFinished, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "../../testing/command.ts";
import { startPostgres } from "../../testing/postgres-server.ts";

test("an outage is a 503, and the server recovers by itself", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const env = { DATABASE_URL: postgres.url, DATA_DIR: newDataDir() };
  const key = (await hamper(env, "key", "create")).stdout.trim();
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  const call = callerOf(server, key);
  await call("POST", "/api/orders", booking());

  postgres.stop();
  expect(await call("POST", "/api/orders", booking())).toMatchObject({ status: 503, code: "unavailable" });
  expect((await call("GET", "/healthz")).status).toBe(503);
  postgres.start();
  await expect.poll(async () => (await call("GET", "/healthz")).status, { timeout: 20_000 }).toBe(200);

  expect((await call("POST", "/api/orders", booking())).status).toBe(201);
  expect((await call("GET", "/api/orders")).data).toHaveLength(2);
  expect(server.output()).toContain("A request failed");
  expect(server.output()).not.toContain(key);
});
