import { Random } from "@hamper/domain/solver/random";
import { expect, test } from "vitest";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { debitsEqualCredits } from "../../simulation/invariants/debits-equal-credits.ts";
import { documentsAddUp } from "../../simulation/invariants/documents-add-up.ts";
import { historyExplains } from "../../simulation/invariants/history-explains.ts";
import { ordersAreInvoiced } from "../../simulation/invariants/orders-are-invoiced.ts";
import { receivablesAreOwed } from "../../simulation/invariants/receivables-are-owed.ts";
import { dataOf } from "../../testing/client.ts";
import { switchingLaundry } from "../../testing/switching.ts";

const billAt = (priceFils) => ({ action: "itemise", items: [{ name: "Laundry", priceFils, quantity: 1 }] });

test("it has no document and is in no cash-up, and the handover invoices only the rest", async () => {
  const { enter, moveTo, documents, balances, owner } = await switchingLaundry();
  const order = await enter();

  expect(await documents()).toEqual([]);
  expect(await dataOf(owner.get("/api/reports/cash-up?date=2027-01-11"))).toEqual([]);
  expect(await balances()).toEqual({ opening_balance: 5000, receivables: -5000 });

  await moveTo(order, "delivered");

  expect(await documents()).toEqual([["INV-000001", 3000, 143]]);
  expect((await dataOf(owner.get("/api/invoices/INV-000001"))).lines).toMatchObject([
    { name: "5 shirts, 2 kanduras", amountFils: 8000 },
    { name: "Less paid earlier, under our previous system", amountFils: -5000 },
  ]);
  expect(await balances()).toEqual({ receivables: 3000, sales: -2857, vat: -143 });
  const journal = await dataOf(owner.get(`/api/journal?q=${order.ref_no}&account=opening_balance`));
  expect(journal.toSorted((a, b) => a.id - b.id)).toMatchObject([
    { kind: "payment", debitFils: 5000 },
    { kind: "opening_balance_used", creditFils: 5000 },
  ]);
});

test("an order that was paid in full completes with no document", async () => {
  const { enter, moveTo, documents, balances } = await switchingLaundry();

  expect(await moveTo(await enter({ paidFils: 8000 }), "delivered")).toMatchObject({ stage: "completed" });
  expect([await documents(), await balances()]).toEqual([[], {}]);
});

test("a further payment ahead is invoiced at once, and a higher bill at the handover", async () => {
  const { enter, pay, act, moveTo, documents } = await switchingLaundry();
  const order = await enter();

  await dataOf(pay(order, 2100));
  await act(order, billAt(10_000));
  await moveTo(order, "delivered");

  expect(await documents()).toEqual([
    ["INV-000001", 2100, 100],
    ["INV-000002", 2900, 138],
  ]);
});

test("a bill that falls below it is refunded from the till, with no document", async () => {
  const { enter, refund, act, moveTo, documents, balances } = await switchingLaundry();
  const order = await enter();
  await act(order, billAt(3000));

  expect(await moveTo(order, "delivered")).toMatchObject({ balance_due: -20, flags: ["refund_due"] });
  expect(await dataOf(refund(order, 2000))).toMatchObject({ balance_due: 0, flags: [] });
  expect([await documents(), await balances()]).toEqual([[], { cash: -2000, opening_balance: 2000 }]);
});

test("a cancelled order is owed it back, and no more", async () => {
  const { enter, refund, moveTo, balances } = await switchingLaundry();
  const order = await enter();

  expect(await moveTo(order, "cancelled")).toMatchObject({ balance_due: -50 });
  expect((await refund(order, 5001)).status).toBe(409);
  await dataOf(refund(order, 5000));
  expect(await balances()).toEqual({ cash: -5000, opening_balance: 5000 });
});

test("once it has been given back, paying again is invoiced in full", async () => {
  const { enter, refund, pay, moveTo, documents } = await switchingLaundry();
  const order = await enter();

  await dataOf(refund(order, 5000));
  await moveTo(order, "delivered");
  await dataOf(pay(order, 8000));

  expect(await documents()).toEqual([["INV-000001", 8000, 381]]);
});

test("correcting it after the handover replaces the invoice, and taking the handover back withdraws that", async () => {
  const { enter, moveTo, correct, statement, act, documents, balances } = await switchingLaundry();
  const order = await enter();
  await moveTo(order, "delivered");

  await dataOf(correct(order, (await statement(order)).entries[0], { amountFils: 500 }));
  await act(order, { action: "take_back", note: "Wrong order" });

  expect((await documents()).map(([, totalFils]) => totalFils)).toEqual([3000, -3000, 7500, -7500]);
  expect(await balances()).toMatchObject({ opening_balance: 500, receivables: -500 });
});

test("it cannot be moved to an order that was booked here", async () => {
  const { enter, book, correct, statement, read } = await switchingLaundry();
  const [order, booked] = [await enter(), await book()];

  const answer = await correct(order, (await statement(order)).entries[0], { orderId: booked.id });

  expect([answer.status, (await read(order)).amount_paid]).toEqual([409, 50]);
});

test("whatever follows, documents and books agree with the orders", { timeout: 300_000 }, async () => {
  const { enter, pay, refund, credit, correct, statement, mend, owner, installation, balances } =
    await switchingLaundry();
  const random = new Random(17);
  const pick = (list) => random.pick(list);
  const fils = () => pick([1000, 2000, 3000, 5000, 8000]);
  const method = () => ({ method: pick(["cash", "card_terminal"]) });
  const act = (order, action) => owner.post(`/api/orders/${order.id}/actions`, action);
  const steps = [
    (order) => pay(order, fils(), method()),
    (order) => refund(order, fils(), method()),
    (order) => credit(order, fils()),
    (order) => act(order, billAt(fils())),
    (order) => act(order, { action: "set_status", status: "delivered" }),
    (order) => act(order, { action: "set_status", status: pick(["delivered", "cancelled"]) }),
    (order) => act(order, { action: "take_back", note: "A mistake" }),
    (order) => mend(order, { paidFils: fils() }),
    async (order) =>
      correct(order, pick((await statement(order)).entries), { amountFils: pick([0, fils()]) }),
  ];
  const evidence = { rows: (query) => rowsOf(installation.db, query), exchanges: [] };
  const judges = [documentsAddUp, debitsEqualCredits, receivablesAreOwed, ordersAreInvoiced, historyExplains];

  for (let round = 0; round < 25; round++) {
    const order = await enter({
      paidFils: fils(),
      customerDetails: { firstName: "A", phoneNumber: `05011100${10 + round}` },
    });
    const played = [];
    for (let turn = 0; turn < 12; turn++) {
      const step = pick(steps);
      const { status } = await step(order);
      expect(status).toBeLessThan(500);
      if (status < 300) played.push(steps.indexOf(step));
    }
    const faults = [];
    for (const judge of judges) for await (const { fault } of judge()(evidence)) faults.push(fault);
    expect(faults, `Round ${round}, steps ${played}`).toEqual([]);
  }
  const { owed } = await dataOf(owner.get("/api/trial-balance"));
  expect(owed.unpaidFils - owed.refundsDueFils + owed.inProgressFils).toBe((await balances()).receivables);
});
