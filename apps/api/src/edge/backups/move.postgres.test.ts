import { join } from "node:path";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "../../testing/command.ts";
import { createDatabase } from "../../testing/postgres-server.ts";

async function whileServing(env, task) {
  const server = await startServer(env);
  return task(server).finally(() => server.stop());
}

async function move(from, to) {
  const file = join(newDataDir(), "backup.gz");
  expect(await hamper(from, "backup", file)).toMatchObject({ exitCode: 0 });
  return hamper(to, "restore", file);
}

test("a laundry moves from the embedded database to PostgreSQL and back, with its key and its orders", async () => {
  const [embedded, again] = [{ DATA_DIR: newDataDir() }, { DATA_DIR: newDataDir() }];
  const postgres = {
    DATA_DIR: newDataDir(),
    DATABASE_URL: await createDatabase(process.env.TEST_POSTGRES_URL),
  };
  const key = (await hamper(embedded, "key", "create")).stdout.trim();
  const book = (server) => callerOf(server, key)("POST", "/api/orders", booking());

  const first = await whileServing(embedded, book);
  expect((await move(embedded, postgres)).stdout).toContain("Orders: 1.");
  const second = await whileServing(postgres, book);
  expect((await move(postgres, again)).stdout).toContain("Orders: 2.");

  const { data } = await whileServing(again, (server) => callerOf(server, key)("GET", "/api/orders"));
  const withoutLink = ({ order_link, refNo, ...order }) => order;
  expect(data.map(withoutLink)).toEqual([second.data, first.data].map(withoutLink));
}, 180_000);
