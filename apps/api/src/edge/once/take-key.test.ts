import { randomUUID } from "node:crypto";
import { gt } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildApp } from "../../app.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { requestKeys } from "./tables.ts";

/** Two servers on one database. On the first, `meddle` runs between the work's commit and its answer. */
async function twoServers(meddle) {
  const laundry = await createLaundry();
  const first = buildApp(laundry.installation).addHook("preSerialization", async (_request, reply) => {
    if (reply.statusCode === 201) await meddle();
  });
  const headers = { ...laundry.owner.headers, "idempotency-key": randomUUID() };
  const createOn = (app, name = "Till") => createClient(app, { headers }).post("/api/api-keys", { name });
  const made = async () => (await dataOf(laundry.owner.get("/api/api-keys"))).length - 1;
  return { ...laundry, first, second: laundry.app, headers, createOn, made };
}

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  return { open, opened };
}

test("many copies at once, on two servers, do the work once and get one answer", async () => {
  const { first, second, createOn, made } = await twoServers(() => {});

  const answers = await Promise.all(
    [first, second, first, second, first, second].map((app) => createOn(app)),
  );

  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(201));
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(await made()).toBe(1);
});

test("a repeat waits for a first try that is still running, even one whose caller has hung up", async () => {
  const { open, opened } = gate();
  const { first, second, headers, createOn, made } = await twoServers(() => opened);
  const address = await first.listen({ port: 0, host: "127.0.0.1" });
  onTestFinished(() => first.server.close().closeAllConnections());
  const caller = new AbortController();
  const abandoned = fetch(`${address}/api/api-keys`, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: '{"name":"Till"}',
    signal: caller.signal,
  }).catch(() => "hung up");
  await vi.waitFor(async () => expect(await made()).toBe(1), 10_000);
  caller.abort();
  expect(await abandoned).toBe("hung up");

  const waiting = [createOn(second), createOn(second, "Other")];
  expect(await made()).toBe(1);
  open();

  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([201, 422]);
  expect(await made()).toBe(1);
});

test("when a server dies between the commit and the answer, a repeat is told so, and does nothing", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { opened } = gate();
  const { first, second, clock, createOn, made } = await twoServers(() => opened);
  createOn(first);
  await vi.waitUntil(async () => (await made()) === 1, 10_000);
  vi.clearAllTimers();
  clock.advance({ seconds: 12 });

  expect(await createOn(second)).toMatchObject({
    status: 409,
    code: "answer_lost",
    error: "The first try was cut off, and may have been saved. Check before you send it again.",
  });
  expect(await made()).toBe(1);
});

test("a slow first try is not taken for dead", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { open, opened } = gate();
  const { first, second, clock, installation, createOn, made } = await twoServers(() => opened);
  const original = createOn(first);
  await vi.waitUntil(async () => (await made()) === 1, 10_000);
  clock.advance({ seconds: 60 });
  vi.advanceTimersByTime(3000);
  const renewed = gt(requestKeys.runningUntil, clock.now());
  await vi.waitUntil(() => installation.db.$count(requestKeys, renewed), 10_000);

  const repeat = createOn(second);
  await made();
  open();

  expect((await repeat).text).toBe((await original).text);
});

test("work that ends in an unexpected failure is not run again", async () => {
  const { first, second, createOn, made } = await twoServers(() => Promise.reject(new Error("Lost")));

  expect((await createOn(first)).status).toBe(500);

  expect((await createOn(second)).code).toBe("answer_lost");
  expect(await made()).toBe(1);
});
