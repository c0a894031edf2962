import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { booking, newPhone } from "./testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "./testing/command.ts";
import { createDatabase, startPostgres } from "./testing/postgres-server.ts";

const owner = { email: "owner@example.com", password: "a long pass phrase" };

async function twoServers(databaseUrl) {
  const env = { DATABASE_URL: databaseUrl, DATA_DIR: newDataDir(), APP_SECRET: "one secret for both" };
  const start = async () => {
    const server = await startServer(env);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  };
  // Both at once, on an empty database: they take turns to migrate.
  const servers = await Promise.all([start(), start()]);
  return { servers, start, key: (await hamper(env, "key", "create")).stdout.trim() };
}

const post = ({ origin }, path, body) =>
  fetch(origin + path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });

test("a sign-in, a live update and a rate limit on one server hold on the other", async () => {
  const { servers, key } = await twoServers(await createDatabase(process.env.TEST_POSTGRES_URL));
  const [first, second] = servers;
  const link = (await hamper(first.env, "partner", "link", "default")).stdout;
  const token = new URL(link).searchParams.get("token");
  const setUp = await post(first, "/api/set-up", {
    token,
    businessName: "Marina",
    firstName: "Layla",
    ...owner,
  });
  const cookie = setUp.headers.get("set-cookie").split(";")[0];

  const live = await fetch(`${second.origin}/api/live`, { headers: { cookie } });
  await callerOf(first, key)("POST", "/api/orders", booking());
  let heard = "";
  for await (const text of live.body.pipeThrough(new TextDecoderStream())) {
    heard += text;
    if (heard.includes("data: orders")) break;
  }
  const guesses = [];
  for (let guess = 0; guess < 11; guess++) {
    guesses.push((await post(servers[guess % 2], "/api/sign-in", { ...owner, password: "wrong" })).status);
  }

  expect(heard).toContain("data: orders");
  expect(guesses).toEqual([...Array(10).fill(401), 429]);
});

test("through a killed server and a restarted database, each booking exists once and no slot is oversold", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const { servers, start, key } = await twoServers(postgres.url);
  await callerOf(servers[1], key)("PATCH", "/api/settings", { stopsPerHour: 3 });
  const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const answers = [];
  let [sent, turn, going] = [0, 0, true];

  /** As an integrator would: the same key again, at either server, until one of them gives an answer. */
  async function book(number) {
    const day = 2 + Math.floor(number / 4);
    const body = booking({
      customerDetails: { phoneNumber: newPhone() },
      pickupDetails: { date: dayFromNow(day), time: "10:00-11:00" },
      deliveryDetails: { date: dayFromNow(day + 2), time: "15:00-16:00" },
    });
    for (;;) {
      const call = callerOf(servers[turn++ % 2], key);
      const answer = await call("POST", "/api/orders", body, { "idempotency-key": `${number}` }).catch(
        () => null,
      );
      if (answer && answer.status !== 503) return answers.push(answer);
      await pause(100);
    }
  }
  const moreAnswers = (from = answers.length) =>
    expect.poll(() => answers.length, { timeout: 60_000 }).toBeGreaterThan(from + 20);

  const bookers = Array.from({ length: 6 }, async () => {
    while (going) await book(sent++).then(() => pause(100));
  });
  await moreAnswers();
  await servers[0].stop("SIGKILL");
  await moreAnswers();
  servers[0] = await start();
  postgres.stop();
  postgres.start();
  await moreAnswers();
  going = false;
  await Promise.all(bookers);

  const stored = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await callerOf(servers[0], key)(
      "GET",
      `/api/orders?limit=500${cursor && `&cursor=${cursor}`}`,
    );
    stored.push(...page.data);
    cursor = page.nextCursor;
  }
  const acknowledged = answers.filter(({ success }) => success).map(({ data }) => data.id);
  const pickupsOn = (date) => stored.filter((order) => order.pickup_date === date).length;
  expect(stored.map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  expect(new Set(answers.filter(({ success }) => !success).map(({ code }) => code))).toEqual(
    new Set(["slot_full"]),
  );
  expect(Math.max(...stored.map((order) => pickupsOn(order.pickup_date)))).toBe(3);
}, 180_000);
