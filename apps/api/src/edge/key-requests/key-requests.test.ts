import { expect, onTestFinished, test, vi } from "vitest";
import { buildApp } from "../../app.ts";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { linkOf } from "../../testing/order-link.ts";
import { forgetOldRequests } from "./key-requests.ts";

async function laundryWithKey(details = {}) {
  const laundry = await createLaundry();
  const { id, key } = await dataOf(laundry.owner.post("/api/api-keys", { name: "Till", ...details }));
  const on = (app) => createClient(app, { headers: { authorization: `Bearer ${key}` } });
  const path = `/api/api-keys/${id}/requests`;
  return {
    ...laundry,
    keyId: id,
    path,
    on,
    till: on(laundry.app),
    requests: () => dataOf(laundry.owner.get(path)),
  };
}

test("the owner sees a key's own requests, newest first, each under the id that its answer had", async () => {
  const { till, integrator, book, requests } = await laundryWithKey();
  const order = await book();

  const read = await till.get(`/api/orders/${order.id}`);
  await integrator.get("/api/settings");
  const refused = await till.get("/api/orders?limit=0");

  const common = {
    at: "2027-01-11T04:00:00.000Z",
    method: "GET",
    error: null,
    durationMs: expect.any(Number),
  };
  expect(await requests()).toEqual([
    {
      ...common,
      id: refused.headers["request-id"],
      path: "/api/orders",
      status: 400,
      code: "invalid",
      field: "limit",
    },
    {
      ...common,
      id: read.headers["request-id"],
      path: `/api/orders/${order.id}`,
      status: 200,
      code: null,
      field: null,
    },
  ]);
});

test("no body, query, token or freely written part of a request is kept", async () => {
  const { till, requests } = await laundryWithKey();
  const order = await dataOf(
    till.post("/api/orders", booking({ customerDetails: { firstName: "Zubaida" } })),
  );

  await till.get("/api/orders?q=Zubaida");
  await till.get(linkOf(order, "/tracking"));
  await till.get("/api/orders/0501234567");
  await till.get("/api/order/H-1001/zubaida");
  await till.patch("/api/settings", { "zubaida@example.com": 1 });

  const kept = (await requests()).toReversed();
  expect(kept.map(({ status, path }) => `${status} ${path}`)).toEqual([
    "201 /api/orders",
    "200 /api/orders",
    "200 /api/order-links/…/tracking",
    "404 /api/orders/…",
    "404 /api/order/H-1001/…",
    "400 /api/settings",
  ]);
  expect(JSON.stringify(kept)).not.toMatch(/zubaida/i);
});

test("a refusal by scope or by channel is kept with its reason", async () => {
  const limited = await laundryWithKey({ scopes: ["orders:read"] });
  const channel = await laundryWithKey({ channel: "Souq Wash" });

  for (const { till } of [limited, channel]) await till.get("/api/technicians");

  expect([...(await limited.requests()), ...(await channel.requests())]).toMatchObject([
    { status: 403, code: "forbidden", error: "This API key does not have the technicians:read scope" },
    { status: 403, code: "forbidden", error: expect.stringContaining("channel") },
  ]);
});

test("a revoked key is listed once it is tried again", async () => {
  const { till, owner, keyId, requests } = await laundryWithKey();
  const revoked = () => dataOf(owner.get("/api/revoked-api-keys"));
  await till.get("/api/settings");
  await dataOf(owner.delete(`/api/api-keys/${keyId}`));
  expect(await revoked()).toEqual([]);

  await till.get("/api/settings");

  expect(await revoked()).toMatchObject([
    { id: keyId, name: "Till", lastTriedAt: "2027-01-11T04:00:00.000Z" },
  ]);
  expect((await requests()).map(({ status }) => status)).toEqual([401, 200]);
});

test("a busy key keeps its newest 200, and its newest 100 failures behind them", async () => {
  const { till, requests } = await laundryWithKey();
  const failures = [];
  for (let sent = 0; sent < 110; sent++)
    failures.push((await till.get("/api/nothing")).headers["request-id"]);
  await requests();

  for (let sent = 0; sent < 410; sent++) await till.get("/api/docs.css");

  const kept = await requests();
  expect(kept.slice(0, 200).map(({ status }) => status)).toEqual(Array(200).fill(200));
  expect(kept.slice(200).map(({ id }) => id)).toEqual(failures.slice(10).toReversed());
});

test("a request is forgotten after a week", async () => {
  const { till, clock, installation, requests } = await laundryWithKey();
  const { db } = installation;
  await till.get("/api/settings");
  expect(await requests()).toHaveLength(1);

  clock.advance({ days: 7, seconds: 1 });
  expect(await requests()).toEqual([]);
  await forgetOldRequests(db, clock.now());

  clock.advance({ days: -7 });
  expect(await requests()).toEqual([]);
});

test("another server saves its requests as it runs, and the last of them as it closes", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { on, installation, requests } = await laundryWithKey();
  const other = buildApp(installation);
  await other.listen({ port: 0, host: "127.0.0.1" });

  await on(other).get("/api/settings");
  expect(await requests()).toEqual([]);
  vi.advanceTimersByTime(3000);
  await vi.waitUntil(async () => (await requests()).length === 1, 10_000);
  await on(other).get("/api/technicians");
  await other.close();

  expect((await requests()).map(({ path }) => path)).toEqual(["/api/technicians", "/api/settings"]);
});

test("a batch that cannot be saved fails no request, and the next is saved", async () => {
  const { till, installation, requests } = await laundryWithKey();
  await till.get("/api/settings");
  const failing = vi.spyOn(installation.db, "transaction").mockRejectedValueOnce(new Error("Disk full"));
  onTestFinished(() => failing.mockRestore());

  expect(await requests()).toEqual([]);
  expect((await till.get("/api/technicians")).status).toBe(200);

  expect(await requests()).toMatchObject([{ path: "/api/technicians" }]);
});

test("only the laundry's own owner sees them", async () => {
  const [{ path, hire, owner, till }, other] = [await laundryWithKey(), await createLaundry()];
  const callers = [owner, await hire("manager"), till, other.owner];

  const answers = await Promise.all(callers.map((caller) => caller.get(path)));

  expect(answers.map(({ status }) => status)).toEqual([200, 403, 403, 404]);
});
