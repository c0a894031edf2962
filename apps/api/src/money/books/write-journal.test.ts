import { randomUUID } from "node:crypto";
import { invoiceFor } from "@hamper/domain/invoices/invoice-for";
import { linesOfBill } from "@hamper/domain/invoices/invoice-lines";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { findOrder, lockOrder } from "../../orders/records/find-orders.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { newPhone } from "../../testing/bookings.ts";
import { invoicesOf } from "../invoices/find-invoices.ts";
import { issueInvoice } from "../invoices/issue-invoice.ts";
import { invoices } from "../invoices/tables.ts";
import { recordPayment } from "../payments/record-payment.ts";
import { payments } from "../payments/tables.ts";
import { journalLines } from "./tables.ts";

const rowsOf = ({ installation: { db }, id }, table) =>
  db.select().from(table).where(eq(table.partnerId, id)).orderBy(table.id);
const journalOf = async (laundry) =>
  (await rowsOf(laundry, journalLines)).map(
    ({ account, debitFils, creditFils }) => `${account} ${debitFils - creditFils}`,
  );

test("a sale with a tip, its payment, a credit and a refund each write balanced lines, once", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered", { flow: "five-step", tip: 10 });
  const again = { key: randomUUID(), method: "card_terminal" };
  await Promise.all([laundry.pay(order, 8590, again), laundry.pay(order, 8590, again)]);
  await laundry.credit(order, 2100);
  await laundry.refund(order, 2100, { method: "card_terminal" });

  expect(await journalOf(laundry)).toEqual([
    ...["receivables 8590", "sales -7524", "vat -376", "tips -690"],
    ...["card_terminal 8590", "receivables -8590"],
    ...["sales_credits 2000", "vat 100", "receivables -2100"],
    ...["receivables 2100", "card_terminal -2100"],
  ]);
});

test("a payment ahead is invoiced at once, and if its transaction fails nothing of it stays", async () => {
  const laundry = await billingLaundry();
  const { installation } = laundry;
  const order = await laundry.orderAt("confirmed");
  const caller = { partner: await partnerById(installation.db, laundry.id), actor: { kind: "system" } };
  const crash = installation.db.transaction(async (tx) => {
    const posting = { kind: "payment", method: "cash", amountFils: 2100, key: randomUUID() };
    await recordPayment(installation, tx, caller, await lockOrder(tx, laundry.id, order.id), posting);
    throw new Error("The server stopped");
  });
  await expect(crash).rejects.toThrow("The server stopped");
  expect(await journalOf(laundry)).toEqual([]);

  await laundry.pay(order, 2100);

  expect((await laundry.statement(order)).invoices).toMatchObject([
    { number: "INV-000001", totalFils: 2100 },
  ]);
  expect(await journalOf(laundry)).toEqual([
    "cash 2100",
    "receivables -2100",
    "receivables 2100",
    "sales -2000",
    "vat -100",
  ]);
});

test("a payment's key counts once in a laundry, whichever order it names", async () => {
  const [laundry, other] = [await billingLaundry(), await billingLaundry()];
  const orders = [await laundry.orderAt("delivered"), await laundry.orderAt("delivered")];
  const key = randomUUID();

  const answers = await Promise.all(orders.map((order) => laundry.pay(order, 6900, { key })));

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 422]);
  expect(await rowsOf(laundry, payments)).toHaveLength(1);
  expect((await other.pay(await other.orderAt("delivered"), 6900, { key })).status).toBe(200);
});

test("a corrected phone takes the order's payments and documents to its new payer, and no other order's", async () => {
  const laundry = await billingLaundry();
  const customerDetails = { firstName: "Sam", phoneNumber: newPhone() };
  const orders = [
    await laundry.orderAt("ready", { customerDetails }),
    await laundry.orderAt("ready", { customerDetails }),
  ];
  for (const order of orders) await laundry.pay(order, 6900);

  await laundry.act(orders[0], {
    action: "edit",
    customerDetails: { ...customerDetails, phoneNumber: newPhone() },
  });

  const stored = await Promise.all(
    orders.map(({ id }) => findOrder(laundry.installation.db, laundry.id, id)),
  );
  const belonging = stored.map(({ customerId }) => ({
    payerKind: "customer",
    payerId: customerId,
    branchId: laundry.id,
  }));
  expect(belonging[0]).not.toEqual(belonging[1]);
  expect([stored, await rowsOf(laundry, payments), await rowsOf(laundry, invoices)]).toMatchObject(
    Array(3).fill(belonging),
  );
});

test("a document over two orders is on both, and each credit note knows what the others left of it", async () => {
  const laundry = await billingLaundry();
  const { installation } = laundry;
  const { db } = installation;
  const booking = { customerDetails: { phoneNumber: newPhone() } };
  const booked = [await laundry.orderAt("ready", booking), await laundry.orderAt("ready", booking)];
  const orders = await Promise.all(booked.map(({ id }) => findOrder(db, laundry.id, id)));
  const charges = orders.map(({ id, lines }) => ({ orderId: id, lines: linesOfBill(lines) }));
  const { settings } = await partnerById(db, laundry.id);
  const draft = invoiceFor(charges, { company: null, suppliedOn: "2027-01-11" }, settings);
  await db.transaction((tx) => issueInvoice(installation, tx, draft, orders[0], orders));

  for (const order of booked) await laundry.moveTo(order, "cancelled");

  expect(await Promise.all(orders.map((order) => invoicesOf(db, order)))).toMatchObject([
    [
      { number: "INV-000001", vatFils: 657 },
      { totalFils: 6900, vatFils: 329, corrects: { standingFils: 13_800 } },
    ],
    [
      { number: "INV-000001", vatFils: 657 },
      { totalFils: 6900, vatFils: 328, corrects: { standingFils: 6900 } },
    ],
  ]);
});
