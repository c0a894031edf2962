import { scopes } from "@hamper/domain/partners/scopes";
import { routes } from "@hamper/domain/routes/routes";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

async function keyWith({ owner, app }, scopes) {
  const { id, key } = await dataOf(owner.post("/api/api-keys", { name: "Till", scopes }));
  const listed = async () => (await dataOf(owner.get("/api/api-keys"))).find((other) => other.id === id);
  return { id, key, listed, ...createClient(app, { headers: { authorization: `Bearer ${key}` } }) };
}

test.each([
  [
    undefined,
    ["read orders", "follow changes", "book", "change", "read settings", "set", "read team", "hire"],
  ],
  [["orders:read"], ["read orders", "follow changes"]],
  [["orders:write"], ["book", "change"]],
  [
    ["settings:read", "technicians:write"],
    ["read settings", "hire"],
  ],
  [
    ["settings:write", "technicians:read"],
    ["set", "read team"],
  ],
])("a key with scopes %j may %j", async (scopes, expected) => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const key = await keyWith(laundry, scopes);

  const answers = {
    "read orders": await key.get("/api/orders"),
    "follow changes": await key.get("/api/changes"),
    book: await key.post("/api/orders", booking()),
    change: await key.put(`/api/orders/${order.id}`, { status: "confirmed" }),
    "read settings": await key.get("/api/settings"),
    set: await key.patch("/api/settings", { stopsPerHour: 4 }),
    "read team": await key.get("/api/technicians"),
    hire: await key.post("/api/technicians", { name: "Ali", phone: "0501234567" }),
  };

  expect(Object.keys(answers).filter((name) => answers[name].success)).toEqual(expected);
  expect(Object.values(answers).filter(({ success, status }) => !success && status !== 403)).toEqual([]);
  expect((await key.get("/api/availability")).status).toBe(200);
});

test("a refusal names the missing scope, and books nothing", async () => {
  const laundry = await createLaundry();
  const key = await keyWith(laundry, ["orders:read"]);

  expect((await key.post("/api/orders", booking())).error).toBe(
    "This API key does not have the orders:write scope",
  );
  expect(await laundry.orders()).toEqual([]);
});

test("an empty, unknown or misspelt list of scopes never makes a key with full access", async () => {
  const { owner } = await createLaundry();
  for (const limits of [{ scopes: [] }, { scopes: ["orders"] }, { scope: ["orders:read"] }]) {
    expect((await owner.post("/api/api-keys", { name: "Till", ...limits })).status).toBe(400);
  }
  expect((await owner.get("/api/api-keys")).data).toHaveLength(1);
});

test("use is written down at most once a minute", async () => {
  const laundry = await createLaundry();
  const key = await keyWith(laundry);
  async function lastUsedAfter(seconds) {
    laundry.clock.advance({ seconds });
    await key.get("/api/orders");
    return (await key.listed()).lastUsedAt;
  }

  expect((await key.listed()).lastUsedAt).toBeNull();
  expect(await lastUsedAfter(0)).toBe("2027-01-11T04:00:00.000Z");
  expect(await lastUsedAfter(59)).toBe("2027-01-11T04:00:00.000Z");
  expect(await lastUsedAfter(1)).toBe("2027-01-11T04:01:00.000Z");
});

test("only its owner revokes a key, which stops at once and stays in the history", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const key = await keyWith(ours);
  const order = await ours.book({}, key);
  const revoke = async (caller) => (await caller.delete(`/api/api-keys/${key.id}`)).status;

  const { text } = await ours.owner.get("/api/api-keys");
  expect(text).toContain(key.id);
  expect(text).not.toContain(key.key);
  expect([await revoke(theirs.owner), await revoke(await ours.hire("manager")), await revoke(key)]).toEqual([
    404, 403, 403,
  ]);
  expect(await revoke(ours.owner)).toBe(200);

  expect((await key.get("/api/orders")).status).toBe(401);
  expect((await key.post("/api/orders", booking())).status).toBe(401);
  expect(await key.listed()).toBeUndefined();
  expect((await ours.history(order))[0].actor).toEqual({ kind: "api_key", name: "Till" });
});

test("a key that only reads is given no order link, with which it could cancel", async () => {
  const laundry = await createLaundry();
  const order = await laundry.advance(await laundry.book({ frequency: "weekly" }), "delivered");
  const reading = scopes.filter((scope) => scope.endsWith(":read"));
  const reader = await keyWith(laundry, reading);
  const writer = await keyWith(laundry, [...reading, "orders:write"]);
  const token = order.order_link.split("/").at(-1);

  async function readsWithToken(key) {
    const found = [];
    for (const [name, { reference }] of Object.entries(routes)) {
      const [method, path] = name.replace(":id", order.id).split(" ");
      if (reference && method === "GET" && (await key.get(path)).text.includes(token)) found.push(name);
    }
    return found.sort();
  }

  expect(await readsWithToken(writer)).toEqual([
    "GET /api/changes",
    "GET /api/orders",
    "GET /api/orders/:id",
  ]);
  expect(await readsWithToken(reader)).toEqual([]);
  expect((await reader.get(`/api/orders/${order.id}`)).data).toEqual({
    ...(await laundry.read(order)),
    order_link: "",
  });
});

test("a key that may not read orders learns of no customer from any route", async () => {
  const laundry = await createLaundry();
  const customerDetails = { firstName: "Zubaida", lastName: "Qureshi" };
  const selectedServices = [{ id: "abaya", name: "Zubaida's abaya" }];
  const order = await laundry.book({ customerDetails, selectedServices }, laundry.integrator);
  await laundry.owner.patch("/api/settings", { closedDates: [order.pickup_date] });
  const personal = /Zubaida|Qureshi|501234567|sam@example|Marina Gate/;

  async function readsWithCustomer(key) {
    const found = [];
    for (const [name, { reference }] of Object.entries(routes)) {
      const [method, path] = name.replace(":id", order.id).split(" ");
      if (reference && method === "GET" && personal.test((await key.get(path)).text)) found.push(name);
    }
    return found;
  }

  const reader = await keyWith(laundry, ["orders:read", "settings:read"]);
  const otherScopes = scopes.filter((scope) => scope !== "orders:read");
  const other = await keyWith(laundry, otherScopes);

  expect(await readsWithCustomer(reader)).toContain("GET /api/settings/clashes");
  expect(await readsWithCustomer(other)).toEqual([]);
  expect((await other.get("/api/settings/clashes")).data).toMatchObject([
    { order: { ref_no: order.ref_no, customer_phone: "", services: [] }, leg: "pickup", date: "2027-01-12" },
  ]);
});
