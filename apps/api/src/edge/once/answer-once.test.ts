import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

const newKey = () => ({ "idempotency-key": randomUUID() });
const keyNames = async ({ owner }) => (await dataOf(owner.get("/api/api-keys"))).map(({ name }) => name);

test("a repeated Create key makes one key, and shows the same secret", async () => {
  const laundry = await createLaundry();
  const key = newKey();
  const create = (language) => laundry.owner.post(`/api/api-keys?lang=${language}`, { name: "Till" }, key);

  const [first, second] = [await create("en"), await create("ar")];

  expect([first.status, second.status]).toEqual([201, 201]);
  expect(second.data).toEqual(first.data);
  expect(first.data.key).toMatch(/^hk_/);
  expect([first, second].map(({ headers }) => headers["idempotent-replayed"])).toEqual([undefined, "true"]);
  expect((await keyNames(laundry)).sort()).toEqual(["Marketplace", "Till"]);
});

test("a repeated action is not told that someone else changed the order, whichever version it names", async () => {
  const laundry = await createLaundry();
  const order = await laundry.read(await laundry.book());
  const key = newKey();
  const accept = (version, headers) =>
    laundry.integrator.post(`/api/orders/${order.id}/actions`, { action: "accept", version }, headers);

  const first = await accept(order.version, key);
  const history = await laundry.history(order);

  expect(first.data.stage).toBe("confirmed");
  expect((await accept(order.version, key)).text).toBe(first.text);
  expect((await accept(first.data.version, key)).text).toBe(first.text);
  expect((await accept(order.version, newKey())).code).toBe("stale_version");
  expect(await laundry.history(order)).toEqual(history);
});

test("a repeated delete, and a repeated upload, get their first answers", async () => {
  const laundry = await createLaundry();
  const { id } = await dataOf(laundry.owner.post("/api/api-keys", { name: "Till" }));
  const [deleting, importing] = [newKey(), { ...newKey(), "content-type": "text/csv" }];
  const revoke = () => laundry.owner.delete(`/api/api-keys/${id}`, deleting);
  const upload = (name) =>
    laundry.owner.post("/api/technicians/import", `Name,Phone\n${name},0501234567\n`, importing);

  expect([(await revoke()).status, (await revoke()).status]).toEqual([200, 200]);
  const first = await dataOf(upload("Omar"));
  expect(await dataOf(upload("Omar"))).toEqual(first);
  expect((await upload("Bilal")).status).toBe(422);
});

test("a key names one request: another body, address or route is refused, and changes nothing", async () => {
  const laundry = await createLaundry();
  const [order, other] = [await laundry.book(), await laundry.book()];
  const key = newKey();
  const put = ({ id }, status) => laundry.integrator.put(`/api/orders/${id}`, { status }, key);
  await dataOf(put(order, "confirmed"));

  const answers = [
    await put(order, "cancelled"),
    await put(other, "confirmed"),
    await laundry.integrator.patch("/api/settings", { stopsPerHour: 4 }, key),
  ];

  expect(answers.map(({ status, code }) => `${status} ${code}`)).toEqual(
    Array(3).fill("422 idempotency_mismatch"),
  );
  expect([(await laundry.read(order)).stage, (await laundry.read(other)).stage]).toEqual([
    "confirmed",
    "new",
  ]);
});

test("a refusal is not remembered, and an overlong key is refused by name", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const key = newKey();
  const act = (action, headers) => laundry.owner.post(`/api/orders/${order.id}/actions`, { action }, headers);

  expect((await act("mark_ready", key)).status).toBe(409);
  expect(await act("accept", { "idempotency-key": "x".repeat(256) })).toMatchObject({
    status: 400,
    field: "idempotency-key",
  });
  expect((await act("accept", key)).data.stage).toBe("confirmed");
});

test("a key belongs to its person, its API key or its order link", async () => {
  const laundry = await createLaundry();
  const key = newKey();
  const staff = [laundry.owner, await laundry.hire("manager"), laundry.integrator];
  const orders = [await laundry.book(), await laundry.book()];
  const complain = (order) => holderOf(laundry, order).post("/complaints", { reason: "billing" }, key);

  for (const [at, by] of staff.entries())
    await dataOf(by.patch("/api/settings", { stopsPerHour: at + 2 }, key));
  for (const order of [...orders, ...orders]) await dataOf(complain(order));

  expect((await dataOf(laundry.owner.get("/api/settings"))).stopsPerHour).toBe(4);
  expect(await dataOf(laundry.owner.get("/api/complaints"))).toHaveLength(2);
});

test("a program that sends a booking's key with its later calls has each of them carried out", async () => {
  const laundry = await createLaundry();
  const key = { "idempotency-key": "till-20417" };
  const order = await dataOf(laundry.integrator.post("/api/orders", booking(), key));
  const put = (body) => dataOf(laundry.integrator.put(`/api/orders/${order.id}`, body, key));

  expect((await put({ status: "confirmed" })).stage).toBe("confirmed");
  await put({ notes: "Ring twice" });
  expect((await put({ status: "cancelled" })).stage).toBe("cancelled");
});

test("a link that works once still signs in the browser that lost its answer, and no other", async () => {
  const laundry = await createLaundry();
  const technician = await laundry.hire("technician");
  const { url } = await dataOf(laundry.owner.post(`/api/technicians/${technician.id}/link`));
  const body = { token: new URL(url).searchParams.get("token") };
  const open = (key) => createClient(laundry.app).post("/api/access-link/sign-in", body, key);
  const key = newKey();
  await dataOf(open(key));

  const cookie = [(await open(key)).headers["set-cookie"]].flat().map((line) => line.split(";")[0]);

  const account = await createClient(laundry.app).get("/api/account", { cookie: cookie.join("; ") });
  expect(account.data.id).toBe(technician.id);
  expect((await open(newKey())).success).toBe(false);
});

test("signing out is never answered from memory", async () => {
  const laundry = await createLaundry();
  const manager = await laundry.hire("manager");
  const key = newKey();

  for (const person of [laundry.owner, manager]) await dataOf(person.post("/api/sign-out", undefined, key));

  expect((await manager.get("/api/account")).status).toBe(401);
});

test("the reference offers the header on writes, and not on reads", async () => {
  const { paths } = JSON.parse((await (await createLaundry()).customer.get("/api/openapi.json")).text);
  const offered = ({ parameters }) => parameters.some(({ name }) => name === "idempotency-key");

  expect([paths["/api/orders/{id}"].put, paths["/api/orders/{id}"].get].map(offered)).toEqual([true, false]);
});
