import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { invoiceCompany } from "../../testing/books.ts";
import { channelLaundry } from "../../testing/channel-money.ts";
import { dataOf } from "../../testing/client.ts";

const work = (priceFils) => [{ name: "Suit", quantity: 1, priceFils }];

async function itemise(laundry, order, fils) {
  await laundry.moveTo(order, "picked_up");
  return laundry.act(order, { action: "itemise", items: work(fils) });
}

test("what a channel took counts once, leaves nothing to collect, and is its debt and nobody's cash", async () => {
  const laundry = await channelLaundry();
  const order = await laundry.sell();
  const key = randomUUID();
  const closing = async () =>
    (await dataOf(laundry.owner.get("/api/trial-balance"))).accounts.find(
      ({ account }) => account === "channel",
    );
  expect(await closing()).toBeUndefined();

  await Promise.all([1, 2].map(() => dataOf(laundry.take(order, 6900, { key }))));

  expect(await laundry.moveTo(order, "delivered")).toMatchObject({ stage: "completed", balance_due: 0 });
  expect(await closing()).toMatchObject({ closingFils: 6900 });
  expect(await dataOf(laundry.owner.get("/api/reports/cash-up?date=2027-01-11"))).toEqual([]);
});

test("a channel is told to say `channel`, and cannot touch the laundry's own money", async () => {
  const laundry = await channelLaundry();
  const { souq } = laundry;
  const order = await laundry.sell();
  await dataOf(laundry.pay(order, 2000));
  await dataOf(laundry.take(order, 1000));
  const before = await laundry.moveTo(order, "delivered");

  for (const call of [
    laundry.pay(order, 1000, { method: "card_terminal" }, souq),
    laundry.pay(order, 1000, { method: "cash" }, souq),
    laundry.refund(order, 1000, { method: "cash" }, souq),
  ])
    expect(await call).toMatchObject({
      status: 400,
      field: "method",
      error: expect.stringContaining('"method": "channel"'),
    });
  expect(await laundry.giveBack(order, 1001)).toMatchObject({
    status: 409,
    error: expect.stringContaining("AED 10.00"),
  });
  expect(await laundry.credit(order, 1000, {}, souq)).toMatchObject({ status: 403 });
  expect(await laundry.read(order)).toEqual(before);
});

test("no channel can have taken a direct order's money, even by a correction", async () => {
  const laundry = await channelLaundry();
  const [direct, sold] = [await laundry.orderAt("delivered"), await laundry.sell()];
  await dataOf(laundry.pay(direct, 1000));
  await dataOf(laundry.take(sold, 1000));
  const entryOf = async (order) => (await laundry.statement(order)).entries[0];

  for (const answer of [
    await laundry.take(direct, 1000, {}, laundry.owner),
    await laundry.correct(direct, await entryOf(direct), { method: "channel" }),
    await laundry.correct(sold, await entryOf(sold), { orderId: direct.id }),
  ])
    expect(answer).toMatchObject({ status: 409, field: "method" });
  for (const order of [direct, sold]) expect((await laundry.statement(order)).entries).toHaveLength(1);
});

test("the office records and corrects a channel's money, but never to below what the channel gave back", async () => {
  const laundry = await channelLaundry();
  const order = await laundry.sell();
  await dataOf(laundry.pay(order, 5000));
  const latestPayment = async () =>
    (await laundry.statement(order)).entries.findLast(({ kind }) => kind === "payment");

  await dataOf(laundry.correct(order, await latestPayment(), { method: "channel" }));
  await dataOf(laundry.giveBack(order, 2000, {}, laundry.owner));

  expect(await dataOf(laundry.owner.get("/api/reports/cash-up?date=2027-01-11"))).toMatchObject([
    { cashFils: 0 },
  ]);
  expect(await laundry.correct(order, await latestPayment(), { amountFils: 1999 })).toMatchObject({
    status: 409,
  });
  expect(
    (await dataOf(laundry.correct(order, await latestPayment(), { amountFils: 2000 }))).amount_paid,
  ).toBe(0);
});

test("a channel's money can be moved to another of its orders, but never into another channel's account", async () => {
  const laundry = await channelLaundry();
  const [order, next] = [await laundry.sell(), await laundry.sell()];
  const rivals = await laundry.sell(await laundry.connect("Washly"));
  await dataOf(laundry.take(order, 6900));
  const [payment] = (await laundry.statement(order)).entries;

  expect(await laundry.correct(order, payment, { orderId: rivals.id })).toMatchObject({
    status: 409,
    field: "orderId",
  });
  await dataOf(laundry.correct(order, payment, { orderId: next.id }));

  expect(await laundry.read(next)).toMatchObject({ amount_paid: 69 });
  expect(await laundry.read(rivals)).toMatchObject({ amount_paid: 0 });
  expect(await laundry.account()).toMatchObject({ owedFils: 6900 });
});

test("a bill above the estimate that the channel took leaves only the rest to pay", async () => {
  const laundry = await channelLaundry();
  const order = await laundry.sell();
  await dataOf(laundry.take(order, 6900));

  await itemise(laundry, order, 10_000);

  expect(await laundry.moveTo(order, "delivered")).toMatchObject({ stage: "delivered", balance_due: 31 });
  expect(await dataOf(laundry.pay(order, 3100))).toMatchObject({ stage: "completed" });
});

test("a bill below it is a refund due, which only the channel's money can meet", async () => {
  const laundry = await channelLaundry();
  const order = await laundry.sell();
  await dataOf(laundry.take(order, 6900));

  expect(await itemise(laundry, order, 6000)).toMatchObject({ balance_due: -9, flags: ["refund_due"] });

  expect(await laundry.refund(order, 900)).toMatchObject({ status: 409 });
  expect(await dataOf(laundry.giveBack(order, 900))).toMatchObject({ balance_due: 0, flags: [] });
});

test("a channel reads only the documents that are wholly of its own orders", async () => {
  const laundry = await channelLaundry();
  const { souq, owner } = laundry;
  const [own, shared, padded] = [await laundry.sell(), await laundry.sell(), await laundry.sell()];
  const rival = await laundry.sell(await laundry.connect("Washly"));
  for (const order of [own, rival]) await laundry.moveTo(order, "delivered");
  const direct = await laundry.orderAt("delivered");
  await invoiceCompany(laundry, [shared, await laundry.orderAt("ready")]);
  await invoiceCompany(laundry, [padded], 5000);
  await invoiceCompany(laundry, [], 5000);
  const numbers = async (client, query = "") =>
    (await dataOf(client.get(`/api/invoices${query}`))).map(({ number }) => number);

  expect(await numbers(souq)).toEqual(["INV-000001"]);
  expect(await numbers(souq, `?q=${direct.ref_no}`)).toEqual([]);
  expect((await souq.get("/api/invoices/INV-000001")).status).toBe(200);
  const others = (await numbers(owner)).filter((number) => number !== "INV-000001");
  expect(others).toHaveLength(5);
  for (const number of others)
    for (const path of [number, `${number}.pdf`])
      expect((await souq.get(`/api/invoices/${path}`)).status).toBe(404);
});
