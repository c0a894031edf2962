import { randomUUID } from "node:crypto";
import { routes } from "@hamper/domain/routes/routes";
import { expect, test } from "vitest";
import { buildApp } from "../../app.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { keyWrites } from "../../testing/key-writes.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { eraseAnswers } from "./forget-answers.ts";

const under = (key) => ({ "idempotency-key": key });
/** These save the header with their work, and answer a repeat from that. */
const ownKeys = ["POST /api/orders", "POST /api/orders/:id/chat"];

test("every write in the reference is walked", () => {
  const writes = Object.keys(routes).filter((name) => routes[name].reference && !name.startsWith("GET "));

  expect(Object.keys(keyWrites).sort()).toEqual(writes.sort());
});

test.each(Object.keys(keyWrites))(
  "%s counts once under its key, quoted or bare, and refuses another request",
  async (name) => {
    const laundry = await billingLaundry();
    const { id = "", body, type, other } = await keyWrites[name](laundry);
    const [method, path] = name.replace(":id", id).split(" ");
    const send = (key, sent = body) =>
      laundry.integrator.call(method, path, sent, { ...under(key), ...(type && { "content-type": type }) });

    const first = await send("till-1");
    const repeat = await send('"till-1"');
    const another = await (other
      ? send("till-1", other)
      : laundry.integrator.patch("/api/settings", {}, under("till-1")));

    expect(first.success, first.text).toBe(true);
    expect([repeat.status, repeat.text]).toEqual([first.status, first.text]);
    expect(repeat.headers["idempotent-replayed"]).toBe(ownKeys.includes(name) ? undefined : "true");
    expect([another.status, another.code]).toEqual([422, "idempotency_mismatch"]);
  },
);

test("two keys that choose the same header never get each other's answers", async () => {
  const laundry = await createLaundry();
  const callers = [await laundry.connect("Souq Wash"), await laundry.connect("Rival"), laundry.integrator];
  const body = booking();
  const orders = [];
  for (const by of callers) orders.push(await dataOf(by.post("/api/orders", body, under("1"))));
  const note = (by) => by.put(`/api/orders/${orders[0].id}`, { notes: "Ring twice" }, under("2"));

  const answers = [await note(callers[0]), await note(callers[1]), await note(callers[2])];

  expect(new Set(orders.map(({ id }) => id)).size).toBe(3);
  expect(answers.map(({ status, headers }) => [status, headers["idempotent-replayed"]])).toEqual([
    [200, undefined],
    [404, undefined],
    [200, undefined],
  ]);
});

async function unpaidOrder() {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  const pay = (more, headers, by = laundry.integrator) =>
    by.post(`/api/orders/${order.id}/payments`, { method: "cash", amountFils: 500, ...more }, headers);
  return { ...laundry, pay, paid: async () => (await laundry.read(order)).amount_paid };
}

test("the header stands in for a payment's key, for good, and one of the two is needed", async () => {
  const { pay, paid, clock } = await unpaidOrder();

  expect(await pay()).toMatchObject({ status: 400, field: "key" });
  await dataOf(pay({}, under("till-1")));
  clock.advance({ days: 2 });
  await dataOf(pay({}, under("till-1")));
  expect(await paid()).toBe(5);
  await dataOf(pay({}, under("till-2")));

  expect(await paid()).toBe(10);
});

test("a payment with both counts once by its own key, and its header names one request", async () => {
  const { pay, paid } = await unpaidOrder();
  const key = randomUUID();

  await dataOf(pay({ key, expectedBalanceFils: 6900 }, under("till-1")));
  await dataOf(pay({ key, expectedBalanceFils: 6400 }, under("till-1")));
  await dataOf(pay({ key }, under("till-2")));

  expect((await pay({ key: randomUUID() }, under("till-1"))).status).toBe(422);
  expect(await paid()).toBe(5);
});

test("a payment whose first answer was lost to a failure or an erasure is still answered, and counts once", async () => {
  const { id, pay, paid, installation, integrator } = await unpaidOrder();
  const failing = buildApp(installation).addHook("preSerialization", async (_request, { statusCode }) => {
    if (statusCode === 200) throw new Error("Lost");
  });
  expect((await pay({}, under("cut off"), createClient(failing, integrator))).status).toBe(500);
  await failing.close();
  await dataOf(pay({}, under("erased")));
  await eraseAnswers(installation.db, { partnerId: id });

  for (const key of ["cut off", "erased"]) await dataOf(pay({}, under(key)));

  expect(await paid()).toBe(10);
});
