import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { booking } from "./testing/bookings.ts";
import { builtCommand, callerOf, hamper, newDataDir, startServer } from "./testing/command.ts";
import { freePort } from "./testing/postgres-server.ts";
import { oldTickets } from "./testing/switching.ts";

async function serve(settings) {
  const env = { DATA_DIR: newDataDir(), ...settings };
  const key = (await hamper(env, "key", "create")).stdout.trim();
  const server = await startServer(env);
  onTestFinished(() => server.stop("SIGKILL"));
  const body = JSON.stringify(booking());

  async function open() {
    const socket = connect(new URL(server.origin).port, "127.0.0.1").setEncoding("utf8");
    await once(
      socket.on("error", () => {}),
      "connect",
    );
    return socket;
  }
  /** The server has its headers, and waits for the rest. */
  async function beginBooking() {
    const socket = await open();
    const headers = [
      `authorization: Bearer ${key}`,
      "content-type: application/json",
      `content-length: ${body.length}`,
    ];
    socket.write(
      ["POST /api/orders HTTP/1.1", "host: localhost", "expect: 100-continue", ...headers, "\r\n"].join(
        "\r\n",
      ),
    );
    await once(socket, "data");
    return { finish: async () => socket.write(body) && (await once(socket, "data"))[0] };
  }
  /** PostgreSQL's control file keeps its state at byte 16, where 1 is "shut down". */
  const leftBehind = () => ({
    closedCleanly: readFileSync(join(env.DATA_DIR, "database/global/pg_control")).readUInt32LE(16) === 1,
    locked: existsSync(join(env.DATA_DIR, "lock")),
  });
  return { server, key, call: callerOf(server, key), open, beginBooking, leftBehind };
}

test("a silent browser is dropped, the booking in hand is finished, and a second signal spoils nothing", async () => {
  const { server, open, beginBooking, leftBehind } = await serve();
  const silent = (await open()).resume();
  const inHand = await beginBooking();
  expect(leftBehind()).toEqual({ closedCleanly: false, locked: true });

  const stopped = server.stop();
  await once(silent, "close");
  server.stop();

  expect(await inHand.finish()).toContain("HTTP/1.1 201");
  expect(await stopped).toBe(0);
  expect(leftBehind()).toEqual({ closedCleanly: true, locked: false });
});

test("a request that never ends and an email that hangs do not keep the database open", async () => {
  const mailServer = createServer((socket) => socket.on("error", () => {}).write("220 ready\r\n"));
  await once(mailServer.listen(0, "127.0.0.1").unref(), "listening");
  const port = await freePort();
  const { server, call, beginBooking, leftBehind } = await serve({
    PORT: `${port}`,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    SMTP_URL: `smtp://127.0.0.1:${mailServer.address().port}`,
    SMTP_FROM: "orders@laundry.example",
  });
  await Promise.all([once(mailServer, "connection"), call("POST", "/api/orders", booking())]);
  await beginBooking();

  // Past its deadline, it would end with 1.
  expect(await server.stop()).toBe(0);
  expect(leftBehind()).toEqual({ closedCleanly: true, locked: false });
});

test("an import that is under way is cut short between two orders, and the database is closed", async () => {
  const { server, key, call, leftBehind } = await serve();
  const headers = { authorization: `Bearer ${key}`, "content-type": "text/csv" };
  const importing = fetch(`${server.origin}/api/orders/import`, {
    method: "POST",
    headers,
    body: oldTickets(20_000),
  }).catch(() => "cut short");
  await expect
    .poll(async () => (await call("GET", "/api/orders")).data, { timeout: 100_000 })
    .not.toEqual([]);

  expect(await server.stop()).toBe(0);

  expect([await importing, leftBehind()]).toEqual(["cut short", { closedCleanly: true, locked: false }]);
  const again = await startServer(server.env);
  onTestFinished(() => again.stop("SIGKILL"));
  const [last] = (await callerOf(again, key)("GET", "/api/orders")).data;
  expect(last).toMatchObject({ total_amount: 80, amount_paid: 50 });
});

test("a signal to npm start ends the server too", async () => {
  const [cwd, DATA_DIR] = [newDataDir(), newDataDir()];
  const { name } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
  // As in the real script, a shell stands between the two.
  const scripts = { start: `node --liftoff-only "${builtCommand}" serve && echo ended` };
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ name, scripts }));
  const env = { PATH: process.env.PATH, PORT: "0", DATA_DIR, npm_config_update_notifier: "false" };
  const npm = spawn("npm", ["start", "--silent"], { cwd, env });
  await once(npm.stdout, "data");
  expect(existsSync(join(DATA_DIR, "lock"))).toBe(true);

  npm.kill();
  // The server holds this pipe open for as long as it lives.
  await once(npm.stdout.resume(), "end");

  expect(existsSync(join(DATA_DIR, "lock"))).toBe(false);
});
