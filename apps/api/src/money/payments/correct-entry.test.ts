import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

const documentsOf = async (laundry, order) =>
  (await laundry.statement(order)).invoices.map(({ number, totalFils }) => `${number} ${totalFils}`);
const cashUp = async (laundry, date) =>
  (await dataOf(laundry.owner.get(`/api/reports/cash-up?date=${date}`))).map((person) => [
    person.cashFils,
    person.cardTerminalFils,
  ]);
const dayOf = ({ at }) => new Date(Date.parse(at) + 4 * 3_600_000).toISOString().slice(0, 10);

async function paid(amountFils = 6900, status = "delivered") {
  const laundry = await billingLaundry();
  const clerk = await laundry.hire("coordinator");
  const order = await laundry.orderAt(status);
  await dataOf(laundry.pay(order, amountFils, {}, clerk));
  const [entry] = (await laundry.statement(order)).entries;
  return { laundry, clerk, order, entry };
}

async function expectBooksToAgree(laundry, balances) {
  const { accounts, owed } = await dataOf(laundry.owner.get("/api/trial-balance"));
  const closing = Object.fromEntries(accounts.map(({ account, closingFils }) => [account, closingFils]));
  expect(closing).toMatchObject(balances);
  expect(closing.receivables).toBe(owed.unpaidFils - owed.refundsDueFils + owed.inProgressFils);
}

test("a wrong amount is corrected against the person and the day that recorded it, and the order is open again", async () => {
  const { laundry, order, entry } = await paid();
  laundry.clock.advance({ hours: 24 });

  const corrected = await dataOf(laundry.correct(order, entry, { amountFils: 5000 }));

  expect(corrected).toMatchObject({ status: "delivered", amount_paid: 50, balance_due: 19 });
  expect(await dataOf(laundry.owner.get("/api/orders?unpaid=true"))).toMatchObject([{ id: order.id }]);
  const history = await dataOf(laundry.owner.get(`/api/orders/${order.id}/history`));
  expect(history.at(-1)).toMatchObject({
    ...{ event: "correct_entry", actor: { name: "Owner" }, note: "Mistyped", to_stage: "delivered" },
    details: { mistake: { kind: "payment", amountFils: 6900, method: "cash" }, amountFils: 5000 },
  });
  expect(dayOf(history.at(-1))).not.toBe(dayOf(entry));
  expect(await cashUp(laundry, dayOf(entry))).toEqual([[5000, 0]]);
  expect(await cashUp(laundry, dayOf(history.at(-1)))).toEqual([]);
  expect((await laundry.statement(order)).entries).toMatchObject([
    entry,
    { kind: "refund", amountFils: 6900, mark: "reversal", correctsId: entry.id, takenBy: entry.takenBy },
    { kind: "payment", amountFils: 5000, mark: null, correctsId: entry.id, takenBy: entry.takenBy },
  ]);
  await expectBooksToAgree(laundry, { cash: 5000, receivables: 1900 });

  expect(await dataOf(laundry.pay(order, 1900))).toMatchObject({ status: "completed" });
  expect(await documentsOf(laundry, order)).toEqual(["INV-000001 6900"]);
});

test("a refund that is still owed counts against whoever recorded the payment, on that day", async () => {
  const { laundry, order, entry } = await paid();
  laundry.clock.advance({ hours: 24 });
  const refund = { key: randomUUID(), stillOwed: true };

  await dataOf(laundry.refund(order, 1900, refund));
  expect(await dataOf(laundry.refund(order, 1900, refund))).toMatchObject({
    status: "delivered",
    balance_due: 19,
  });

  expect(await cashUp(laundry, dayOf(entry))).toEqual([[5000, 0]]);
  expect((await dataOf(laundry.owner.get(`/api/orders/${order.id}/history`))).at(-1)).toMatchObject({
    ...{ event: "refund", actor: { name: "Owner" }, at: laundry.clock.now().toISOString() },
  });
});

test("a wrong method leaves the order completed, and a correction can itself be corrected", async () => {
  const { laundry, order, entry } = await paid();

  expect(await dataOf(laundry.correct(order, entry, { method: "card_terminal" }))).toMatchObject({
    status: "completed",
  });
  expect(await cashUp(laundry, dayOf(entry))).toEqual([[0, 6900]]);

  const replacement = (await laundry.statement(order)).entries.at(-1);
  expect(await dataOf(laundry.correct(order, replacement, { amountFils: 10_000 }))).toMatchObject({
    balance_due: -31,
    flags: ["refund_due"],
  });
  await expectBooksToAgree(laundry, { cash: 0, card_terminal: 10_000 });
});

test("a payment on the wrong order moves to the right one, once, and stays its taker's", async () => {
  const { laundry, order, entry } = await paid();
  const right = await laundry.orderAt("delivered");
  const move = { key: randomUUID(), orderId: right.id };

  const answers = await Promise.all([
    laundry.correct(order, entry, move),
    laundry.correct(order, entry, move),
  ]);

  expect(answers.map(({ data }) => data.balance_due)).toEqual([69, 69]);
  expect(await laundry.read(right)).toMatchObject({ status: "completed", amount_paid: 69 });
  expect((await laundry.statement(right)).entries).toMatchObject([{ takenBy: entry.takenBy, at: entry.at }]);
  expect((await dataOf(laundry.owner.get(`/api/orders/${right.id}/history`))).at(-1)).toMatchObject({
    actor: { name: "Owner" },
    details: { movedFrom: order.ref_no },
  });
  expect(await cashUp(laundry, dayOf(entry))).toEqual([[6900, 0]]);
  expect((await laundry.correct(order, entry, { ...move, amountFils: 100 })).status).toBe(422);
});

test("a mistaken payment before the handover takes its advance invoice with it", async () => {
  const { laundry, order, entry } = await paid(5000, "confirmed");

  await dataOf(laundry.correct(order, entry, { amountFils: 0 }));

  expect(await documentsOf(laundry, order)).toEqual(["INV-000001 5000", "CN-000001 5000"]);
  expect((await dataOf(laundry.owner.get("/api/invoices/CN-000001"))).lines).toMatchObject([
    { name: "Payment recorded by mistake" },
  ]);
  await expectBooksToAgree(laundry, { cash: 0, vat: 0, receivables: 0 });
});

test("a mistaken refund is corrected with its credit, and the documents follow", async () => {
  const { laundry, order } = await paid();
  await dataOf(laundry.refund(order, 2000));
  const [, refund] = (await laundry.statement(order)).entries;

  expect(await dataOf(laundry.correct(order, refund, { amountFils: 200 }))).toMatchObject({
    ...{ status: "completed", amount_paid: 67, amount_credited: 2, balance_due: 0 },
  });
  expect(await documentsOf(laundry, order)).toEqual([
    ...["INV-000001 6900", "CN-000001 2000", "CN-000002 4900", "INV-000002 6900", "CN-000003 200"],
  ]);
  await expectBooksToAgree(laundry, { cash: 6700, receivables: 0, vat: -319 });
});

test.each(["delivered", "confirmed"])(
  "a mistaken credit is taken back from an order that was paid when %s",
  async (status) => {
    const { laundry, order } = await paid(6900, status);
    await laundry.moveTo(order, status === "confirmed" ? "delivered" : "completed");
    expect(await dataOf(laundry.credit(order, 2000))).toMatchObject({ flags: ["refund_due"] });
    const credit = (await laundry.statement(order)).entries.at(-1);

    expect(await dataOf(laundry.correct(order, credit, { amountFils: 0 }))).toMatchObject({
      ...{ status: "completed", amount_credited: 0, balance_due: 0, flags: [] },
    });
    await expectBooksToAgree(laundry, { cash: 6900, receivables: 0 });
  },
);

test("bad corrections are refused with the reason, and change nothing", async () => {
  const { laundry, clerk, order, entry } = await paid();
  const rival = await billingLaundry();
  const theirs = await rival.orderAt("delivered");
  await dataOf(laundry.correct(order, entry, { amountFils: 6000 }));
  const refunded = await dataOf(laundry.refund(order, 1000, { stillOwed: true }));
  const [, reversal, standing] = (await laundry.statement(order)).entries;

  for (const [call, status, error] of [
    [laundry.correct(order, entry, { amountFils: 100 }), 409, "already been corrected"],
    [laundry.correct(order, reversal, { amountFils: 100 }), 409, "cannot be corrected"],
    [laundry.correct(order, standing, {}), 400, "what was recorded"],
    [laundry.correct(order, standing, { amountFils: 999 }), 409, "Correct the refund first"],
    [laundry.correct(order, standing, { amountFils: 5000, note: "" }), 400, "reason"],
    [laundry.correct(order, standing, { amountFils: 5000 }, clerk), 403, ""],
    [laundry.correct(order, standing, { orderId: theirs.id }), 404, "order"],
    [rival.correct(theirs, standing, { amountFils: 5000 }), 404, "no such payment"],
  ]) {
    expect(await call).toMatchObject({ status, error: expect.stringContaining(error) });
  }
  expect(await laundry.read(order)).toEqual(refunded);
});
