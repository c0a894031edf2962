import type { AccountBalance } from "@hamper/domain/books/trial-balance";
import type { InvoiceSummary } from "@hamper/domain/invoices/invoice-view";
import type { Body, Result } from "@hamper/domain/routes/call";

const order = { id: "0b0e3a52-6f0c-4d5e-9a41-2c7f1d8e5b30", reference: "H-1042" };
const branchId = "7d1c9f04-3b2a-4e68-8c55-91a0e6f2d4b7";
const [issuedAt, date] = ["2027-01-14T07:30:00.000Z", "2027-01-14"];

const invoice: InvoiceSummary = {
  ...{ number: "INV-000042", kind: "tax_invoice", issuedAt, date, advance: false, corrects: null },
  ...{ netFils: 6571, vatFils: 329, tipFils: 0, totalFils: 6900, companyId: null, branchId },
  orders: [{ ...order, totalFils: 6900 }],
};
const creditNote: InvoiceSummary = {
  ...{ ...invoice, number: "CN-000007", kind: "credit_note", corrects: invoice.number },
  ...{ netFils: -2000, vatFils: -100, totalFils: -2100, orders: [{ ...order, totalFils: -2100 }] },
};
const line = {
  ...{ kind: "service", id: "sneakers", name: "Sneakers", nameAr: "أحذية رياضية", service: null },
  ...{ quantity: null, unit: null, grams: null, unitPriceFils: 6900, amountFils: 6900, vatFils: 329 },
};
const payment = {
  ...{ entryId: 311, at: issuedAt, date, kind: "payment" as const, invoiceNumber: null, paymentId: 97 },
  ...{ mark: null, branchId, orders: [order] },
};
const balances: AccountBalance[] = [
  { account: "cash", openingFils: 0, debitFils: 6900, creditFils: 0, closingFils: 6900 },
  { account: "receivables", openingFils: 0, debitFils: 6900, creditFils: 6900, closingFils: 0 },
  { account: "vat", openingFils: 0, debitFils: 0, creditFils: 329, closingFils: -329 },
  { account: "sales", openingFils: 0, debitFils: 0, creditFils: 6571, closingFils: -6571 },
];

/** What the reference shows for an operation, by its id. */
export const requestExamples: Record<string, object> = {
  recordPayment: {
    key: "5f0c2f1e-8a47-4b0d-9d3e-6c1b7a92e4f8",
    method: "card_terminal",
    amountFils: 6900,
  } satisfies Body<"POST /api/orders/:id/payments">,
  recordRefund: {
    key: "c3a9d6b2-14e7-4f85-b0a3-7e52d9c81f46",
    method: "card_terminal",
    amountFils: 2100,
    note: "A stain stayed",
  } satisfies Body<"POST /api/orders/:id/refunds">,
  giveCredit: {
    key: "9e7b4c10-52d3-4a6f-8f19-0d3c6b5a27e1",
    amountFils: 1000,
    note: "An hour late",
  } satisfies Body<"POST /api/orders/:id/credits">,
  correctEntry: {
    key: "2b8f6d41-7c05-4e93-a1d8-5f3e9c07b6a2",
    entryId: 97,
    amountFils: 5000,
    note: "The driver was given 50",
  } satisfies Body<"POST /api/orders/:id/corrections">,
};

export const answerExamples: Record<string, object> = {
  listInvoices: {
    success: true,
    data: [creditNote, invoice],
    nextCursor: null,
  } satisfies Result<"GET /api/invoices">,
  getInvoice: {
    success: true,
    data: {
      ...invoice,
      suppliedOn: date,
      supplier: { name: "Marina Laundry LLC", nameAr: "", address: "Dubai Marina", trn: "100123456700003" },
      company: null,
      termsVersion: null,
      lines: [line],
    } satisfies Result<"GET /api/invoices/:number">,
  },
  listJournal: {
    success: true,
    data: [
      { id: 311, account: "cash", debitFils: 6900, creditFils: 0, ...payment },
      { id: 312, account: "receivables", debitFils: 0, creditFils: 6900, ...payment },
    ],
    nextCursor: "311",
  } satisfies Result<"GET /api/journal">,
  getTrialBalance: {
    success: true,
    data: { accounts: balances, owed: null } satisfies Result<"GET /api/trial-balance">,
  },
};
