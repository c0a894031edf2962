import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { callerOf, hamper, newDataDir, startServer } from "../../apps/api/src/testing/command.ts";
import { freePort, startPostgres } from "../../apps/api/src/testing/postgres-server.ts";
import { appSecret, psql } from "../rig/laundries.mjs";
import { startCustomers, stopsPerHour } from "../rig/persistent-customers.mjs";
import { printTable, verdict } from "../rig/report.mjs";

const kills = Number(process.env.KILLS ?? 100);

/** Books without pause while two servers and their PostgreSQL are killed in turn, then checks every answer. */
export async function faults() {
  const postgres = await startPostgres({ durable: true });
  // Ctrl+C does not reach it.
  process.once("exit", postgres.remove);
  const env = { DATABASE_URL: postgres.url, APP_SECRET: appSecret, DATA_DIR: newDataDir() };
  const servers = [];
  try {
    const key = (await hamper(env, "key", "create")).stdout.trim();
    while (servers.length < 2) servers.push(await startServer({ ...env, PORT: `${await freePort()}` }));
    await callerOf(servers[0], key)("PATCH", "/api/settings", { stopsPerHour });

    const start = performance.now();
    const customers = startCustomers(
      servers.map(({ origin }) => origin),
      key,
    );
    await killInTurn(servers, postgres, customers).finally(customers.stop);
    console.log(`${kills} kills in ${Math.round((performance.now() - start) / 1000)} s\n`);
    judge(customers.bookings, postgres.url);
  } finally {
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    rmSync(env.DATA_DIR, { recursive: true, force: true });
  }
}

async function killInTurn(servers, postgres, customers) {
  for (let kill = 0; kill < kills; kill++) {
    await bookingResumed(customers);
    await setTimeout(200 + Math.random() * 400);
    const server = servers[kill % 3];
    if (server) {
      if ((await server.stop("SIGKILL")) !== null)
        throw new Error(`A server ended by itself:\n${server.output()}`);
      servers[kill % 3] = await startServer(server.env);
    } else {
      await postgres.kill();
      await setTimeout(300);
      postgres.start();
    }
  }
}

/** A kill counts only if it falls among bookings that are succeeding. */
async function bookingResumed({ bookings, hasSlotsLeft }) {
  const since = bookings.length;
  for (let waitedMs = 0; !bookings.slice(since).some(orderIdOf); waitedMs += 20) {
    if (!hasSlotsLeft()) throw new Error("Every slot was filled before the last kill");
    if (waitedMs > 60_000) throw new Error("No booking has succeeded for a minute");
    await setTimeout(20);
  }
}

const orderIdOf = ({ answers = [] }) => answers.find(({ status }) => status === 201)?.orderId;

function judge(bookings, url) {
  const rows = (query) =>
    JSON.parse(psql(url, `select coalesce(json_agg(found), '[]') from (${query}) found`));
  const stored = rows(`select id, contact ->> 'lastName' as booking from orders
    where (select count(*) from legs where order_id = orders.id) = 2`);
  const hours = rows("select count(*) as stops from legs group by date, hour");
  const ids = new Set(stored.map(({ id }) => id));
  const saved = new Set(stored.map(({ booking }) => booking));
  const answers = bookings.flatMap((booking) => booking.answers);

  const wrong = {
    Lost: answers.filter(({ status, orderId }) => status === 201 && !ids.has(orderId)).length,
    Doubled: stored.length - saved.size,
    "Refused, yet saved": bookings.filter(
      ({ id, answers }) => saved.has(id) && answers.some(({ orderId }) => !orderId),
    ).length,
    "Slots oversold": hours.filter(({ stops }) => stops > stopsPerHour).length,
    "Other answers": answers.filter(({ status, code }) => status !== 201 && code !== "slot_full").length,
    "Server errors": bookings.filter(({ serverError }) => serverError).length,
  };
  const filled = hours.filter(({ stops }) => stops === stopsPerHour).length;
  const isRight = filled > 0 && Object.values(wrong).every((count) => count === 0);
  printTable([
    {
      Acknowledged: bookings.filter(orderIdOf).length,
      "Sent again": bookings.filter(({ retries }) => retries > 0).length,
      "Refused as full": bookings.filter((booking) => !orderIdOf(booking)).length,
      "Slots filled": filled,
      ...wrong,
      Target: verdict(isRight),
    },
  ]);
  if (!isRight) process.exitCode = 1;
}
