import fc from "fast-check";
import { expect, test } from "vitest";
import { balanceDueFils, chargeFils } from "../orders/balance.ts";
import { isHandedOver } from "../orders/stages.ts";
import { inPersonMethods, paymentMethods } from "../payments/methods.ts";
import { netPaidFils } from "../payments/payment.ts";
import { priceBill } from "../pricing/price-bill.ts";
import { booksOf, registered } from "../testing/books.ts";
import { after, anOrder, on } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { journalOfEntry, journalOfInvoice } from "./journal-lines.ts";

const settings = { ...registered, minimumOrderFils: 3333 };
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
  fc.record({
    actions: fc.tuple(
      fc
        .constantFrom(null, { name: "Palm Hotel", trn: "" })
        .map((company) => ({ action: "edit", customerDetails: { ...anOrder().contact, company } })),
    ),
  }),
  fc.record({ kind: fc.constant("payment"), method, amountFils: fils, alreadyTaken: fc.boolean() }),
  fc.record({ kind: fc.constant("refund"), method, amountFils: fils, stillOwed: fc.boolean() }),
  fc.record({ kind: fc.constant("credit"), amountFils: fils }),
  fc.record({
    nth: fc.nat(20),
    truth: fc.record({
      amountFils: fc.oneof(fc.constant(0), fils),
      method: fc.constantFrom(...inPersonMethods),
    }),
  }),
);

const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0);

test("lines, VAT and documents add up, debits equal credits, and receivables are what is owed", () => {
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...starts),
    fc.array(step, { maxLength: 25, size: "max" }),
    (start, steps) => {
      const books = booksOf(start, settings);
      for (const next of steps) {
        refusalOf(() => books.take(next));
        check(books);
      }
      for (const { lines, corrects } of books.issued) if (corrects) seen.add(lines[0].name);
      for (const { kind } of books.ledger) seen.add(kind);
      seen.add(books.order.stage);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });

  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["payment", "refund", "credit", "completed", "cancelled"],
      ...["Price reduced after delivery", "Order cancelled", "Replaced by a corrected bill"],
      ...["Advance payment refunded", "Final bill below the advance payment"],
      "Replaced to correct the customer's details",
      ...["debit", "Payment recorded by mistake", "Replaced to take back a credit"],
    ]),
  );
}, 60_000);

function check({ order, ledger, issued }) {
  expect(order.lines).toEqual(priceBill(order));
  for (const { lines, totalFils, tipFils, vatFils, corrects } of issued) {
    expect([sum(lines, (line) => line.amountFils), sum(lines, (line) => line.vatFils)]).toEqual([
      totalFils,
      vatFils,
    ]);
    expect(
      [totalFils - tipFils - vatFils, tipFils, vatFils].every((part) => Number.isInteger(part) && part >= 0),
    ).toBe(true);
    if (!corrects) expect(vatFils).toBe(Math.round((totalFils - tipFils) / 21));
  }
  for (const invoice of issued.filter(({ corrects }) => !corrects)) {
    const notes = issued.filter(({ corrects }) => corrects?.number === invoice.number);
    const [total, tip, vat] = ["totalFils", "tipFils", "vatFils"].map(
      (part) => invoice[part] - sum(notes, (note) => note[part]),
    );
    expect(Math.min(total - tip, tip)).toBeGreaterThanOrEqual(0);
    expect(vat).toBe(Math.round((total - tip) / 21));
  }

  const entries = [...issued.map(journalOfInvoice), ...ledger.map(journalOfEntry)];
  const balance = (lines) => sum(lines, (line) => line.debitFils - line.creditFils);
  const balanceOf = (name) => balance(entries.flat().filter(({ account }) => account === name));
  expect(entries.filter(balance)).toEqual([]);
  for (const method of paymentMethods) expect(balanceOf(method)).toBe(netPaidFils(ledger, method));
  expect(Math.min(...paymentMethods.map(balanceOf))).toBeGreaterThanOrEqual(0);

  if (isHandedOver(order.stage) || order.stage === "cancelled") {
    const tipFils = order.lines.find(({ kind }) => kind === "tip")?.amountFils ?? 0;
    expect(balanceOf("receivables")).toBe(balanceDueFils(order));
    expect(balanceOf("tips") + Math.min(tipFils, chargeFils(order))).toBe(0);
    expect(order.flags.includes("refund_due")).toBe(balanceDueFils(order) < 0);
  } else if (order.delivery.attempt === 1) {
    // Until the first handover nothing is owed, and documents are only for money that came.
    expect(balanceOf("receivables")).toBeLessThanOrEqual(0);
  }
  if (order.stage === "delivered") expect(balanceDueFils(order)).toBeGreaterThan(0);
}
