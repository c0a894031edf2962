import fc from "fast-check";
import { expect, test } from "vitest";
import { billLines } from "../billing/bill-lines.ts";
import { balanceDueFils } from "../orders/balance.ts";
import { postToLedger } from "../orders/post-to-ledger.ts";
import { isHandedOver } from "../orders/stages.ts";
import { defaultSettings } from "../partners/settings.ts";
import { netPaidFils, paymentMethods } from "../payments/payment.ts";
import { orderTotals } from "../pricing/order-totals.ts";
import { dubai } from "../testing/dubai.ts";
import { after, anOrder, on } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { invoiceNumber } from "./invoice.ts";
import { nextInvoice } from "./next-invoice.ts";

const settings = { ...defaultSettings, trn: "100123456700003", minimumOrderFils: 3333 };
const starts = [{}, { deliveryDetails: on("+1 day") }, { flow: "five-step", tip: 15 }].map((booking) =>
  after(anOrder(booking, { settings }), [{ action: "set_status", status: "ready" }]),
);

const fils = fc.integer({ min: 1, max: 12_000 });
const method = fc.constantFrom(...paymentMethods);
const item = fc.oneof(
  fc.record({ id: fc.constant("wash-fold"), grams: fc.integer({ min: 1, max: 20_000 }) }),
  fc.record({ id: fc.constantFrom("clean-iron", "item:abaya"), quantity: fc.integer({ min: 1, max: 9 }) }),
  fc.record({ name: fc.constant("Rug"), priceFils: fils, quantity: fc.constant(1) }),
);
const handOver = [
  { action: "assign", leg: "delivery", technicianId: "00000000-0000-4000-8000-00000000000a" },
  { action: "dispatch_delivery" },
  { action: "mark_delivered" },
];
const itemise = fc.record({
  action: fc.constant("itemise"),
  items: fc.array(item, { maxLength: 4 }),
  discount: fc.option(fc.record({ amountFils: fils, reason: fc.constant("Regular") })),
});
const step = fc.oneof(
  fc.record({ actions: fc.tuple(itemise) }),
  fc.record({ actions: fc.constant(handOver), late: fc.boolean() }),
  fc.record({
    actions: fc.tuple(
      fc
        .constantFrom("dispute_delivery", "dispute_delivery", "confirm_delivery", "cancel")
        .map((action) => ({ action, note: "Why" })),
    ),
  }),
  fc.record({ kind: fc.constant("payment"), method, amountFils: fils, alreadyTaken: fc.boolean() }),
  fc.record({ kind: fc.constant("refund"), method, amountFils: fils, stillOwed: fc.boolean() }),
  fc.record({ kind: fc.constant("credit"), amountFils: fils }),
);

const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0);

test("lines, VAT, documents, payments and balance always add up to the fils", () => {
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...starts),
    fc.array(step, { maxLength: 25, size: "max" }),
    (start, steps) => {
      const books = { order: start, ledger: [], issued: [] };
      for (const next of steps) {
        refusalOf(() => take(books, next));
        check(books);
      }
      for (const { lines, corrects } of books.issued) if (corrects) seen.add(lines[0].name);
      for (const { kind } of books.ledger) seen.add(kind);
      seen.add(books.order.stage);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });

  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["payment", "refund", "credit", "completed", "cancelled"],
      ...["Price reduced after delivery", "Order cancelled", "Replaced by a corrected bill"],
    ]),
  );
}, 60_000);

function take(books, next) {
  if (next.actions) {
    books.order = after(books.order, next.actions, {
      settings,
      ...(next.late && { now: dubai("2027-01-20 09:00") }),
    });
  } else {
    const { order, entries } = postToLedger(books.order, books.ledger, next);
    Object.assign(books, { order, ledger: [...books.ledger, ...entries] });
  }
  const due = () => nextInvoice(books.order, books.issued, settings);
  for (let content = due(); content; content = due()) {
    books.issued.push({ ...content, number: invoiceNumber(content.kind, books.issued.length + 1) });
  }
}

function check({ order, ledger, issued }) {
  expect(sum(billLines(order), (line) => line.amountFils)).toBe(orderTotals(order).totalFils);
  for (const { lines, totalFils, tipFils, vatFils } of issued) {
    expect(sum(lines, (line) => line.amountFils)).toBe(totalFils);
    expect(
      [totalFils - tipFils - vatFils, tipFils, vatFils].every((part) => Number.isInteger(part) && part >= 0),
    ).toBe(true);
  }
  const paid = paymentMethods.map((by) => netPaidFils(ledger, by));
  expect(Math.min(...paid)).toBeGreaterThanOrEqual(0);
  if (!isHandedOver(order.stage) && order.stage !== "cancelled") return;

  const net = (part) => sum(issued, (document) => (document.corrects ? -document[part] : document[part]));
  expect(net("totalFils") - sum(paid, Number)).toBe(balanceDueFils(order));
  expect(net("vatFils")).toBe(Math.round((net("totalFils") - net("tipFils")) / 21));
  expect(order.flags.includes("refund_due")).toBe(balanceDueFils(order) < 0);
  if (order.stage === "delivered") expect(balanceDueFils(order)).toBeGreaterThan(0);
}
