import { expect, test } from "vitest";
import { readInvoiceNumber } from "./read-number.ts";

test.each([
  ["INV-000042", ["tax_invoice 42"]],
  [" inv 42 ", ["tax_invoice 42"]],
  ["cn7", ["credit_note 7"]],
  ["RCT-١٢", ["receipt 12"]],
  ["INV-1234567", ["tax_invoice 1234567"]],
  ["42", ["tax_invoice 42", "receipt 42", "credit_note 42"]],
  ["H-1042", []],
  ["IN-42", []],
  ["INV-", []],
  ["INV-99999999999", []],
])("%j names %j", (typed, documents) => {
  expect(readInvoiceNumber(typed).map(({ kind, serial }) => `${kind} ${serial}`)).toEqual(documents);
});
