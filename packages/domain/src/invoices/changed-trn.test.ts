import { expect, test } from "vitest";
import { booksOf, registered } from "../testing/books.ts";
import { anOrder } from "../testing/orders.ts";

const { trn } = registered;

test.each([
  ["added, and the bill rises", "", trn, 10_000, ["RCT-000001 6900 0", "INV-000001 3100 148"]],
  ["added, and the bill falls", "", trn, 5000, ["RCT-000001 6900 0", "CN-000001 1900 0"]],
  ["removed, and the bill rises", trn, "", 10_000, ["INV-000001 6900 329", "RCT-000001 3100 0"]],
  ["removed, and the bill falls", trn, "", 5000, ["INV-000001 6900 329", "CN-000001 1900 91"]],
])("money paid ahead keeps its VAT when a TRN is %s", (_, before, after, priceFils, expected) => {
  const settings = { ...registered, trn: before };
  const books = booksOf(anOrder(), settings);
  books.take({ kind: "payment", method: "cash", amountFils: 6900 });

  settings.trn = after;
  books.take({
    actions: [
      { action: "set_status", status: "picked_up" },
      { action: "itemise", items: [{ name: "Rug", priceFils, quantity: 1 }] },
      { action: "set_status", status: "delivered" },
    ],
  });

  expect(books.issued.map((one) => `${one.number} ${one.totalFils} ${one.vatFils}`)).toEqual(expected);
});
