import { expect, test } from "vitest";
import { invoiceFor } from "./invoice-for.ts";
import { printoutOf } from "./printout.ts";

const supplier = {
  name: "Marina",
  legalName: "",
  legalNameAr: "",
  invoiceAddress: "Dubai",
  trn: "100123456700003",
};
const company = { name: "Palm Hotel", trn: "100987654300003", address: "Al Barsha" };

function line(kind, name, amountFils, more) {
  return {
    kind,
    name,
    nameAr: "",
    quantity: null,
    grams: null,
    unitPriceFils: amountFils,
    amountFils,
    ...more,
  };
}

const shirts = line("item", "Shirt", 2100, { quantity: 2, unitPriceFils: 1050 });

function print(lines, { trn = supplier.trn, ...changes } = {}) {
  const draft = invoiceFor(
    [{ orderId: null, lines }],
    { company: null, suppliedOn: "2027-01-12" },
    { ...supplier, trn },
  );
  return printoutOf({ ...draft, number: "INV-000001", issuedAt: new Date("2027-01-12T10:00Z"), ...changes });
}

const rowsOf = ({ heading, columns, lines }) => [
  [heading, ...columns].map(({ name }) => name),
  ...lines.map(({ names, figures }) => [names.name, ...figures]),
];
const wordsOf = (rows) => rows.map(({ label, value }) => `${label.name} ${value}`);

test.each([
  ["a private customer's AED 10,000", 10_000_00, {}, false],
  ["a fils more", 10_000_01, {}, true],
  ["a company with a TRN", 100, { company }, true],
  ["a company with none", 100, { company: { ...company, trn: "" } }, false],
  ["a receipt, which has no VAT", 10_000_01, { company, trn: "" }, false],
])("whether a document is full: %s", (_, fils, changes, isFull) => {
  expect(print([line("quote", "Quoted price", fils)], changes).isFull).toBe(isFull);
});

test("a full invoice gives each line's quantity, unit price, net, rate and VAT, and none for a tip", () => {
  const lines = [
    { ...shirts, service: { name: "Press", nameAr: "" } },
    line("item", "Wash & Fold", 7875, { grams: 7500, unitPriceFils: 1050 }),
    line("discount", "Discount", -1050),
    line("tip", "Tip", 500),
  ];

  expect(rowsOf(print(lines, { company }))).toEqual([
    ["Description", "Qty", "Unit price", "Net", "Rate", "VAT", "Amount (AED)"],
    ["Shirt (Press)", "2", "10.50", "20.00", "5%", "1.00", "21.00"],
    ["Wash & Fold", "7.5 kg", "10.50/kg", "75.00", "5%", "3.75", "78.75"],
    ["Discount", "1", "-10.50", "-10.00", "5%", "-0.50", "-10.50"],
    ["Tip", "1", "5.00", "", "", "", "5.00"],
  ]);
});

test("a simplified invoice prices only what was counted, and work under a quote has no amount", () => {
  const lines = [shirts, line("item", "Suit", null, { quantity: 1 }), line("quote", "Quoted price", 5000)];

  expect(rowsOf(print(lines))).toEqual([
    ["Description", "Qty", "Unit price", "Amount (AED)"],
    ["Shirt", "2", "10.50", "21.00"],
    ["Suit", "1", "", ""],
    ["Quoted price", "", "", "50.00"],
  ]);
});

test("a company's invoice of format 1 keeps the columns that it was issued with", () => {
  const lines = [{ name: "Shirt", nameAr: "", quantity: 2, grams: null, amountFils: 2100 }];

  expect(rowsOf(print([shirts], { company, lines }))).toEqual([
    ["Description", "Qty", "Amount (AED)"],
    ["Shirt", "2", "21.00"],
  ]);
});

test("a credit note gives its invoice, its reason, the difference and its VAT, and the value before and after", () => {
  const corrects = { number: "INV-000001", standingFils: 6900 };
  const note = print([line("credit", "Order cancelled", 2100)], {
    kind: "credit_note",
    number: "CN-000001",
    corrects,
  });

  expect(note.title.name).toBe("Tax Credit Note");
  expect(wordsOf(note.facts)).toEqual([
    "Number CN-000001",
    "Corrects INV-000001",
    "Date of issue 2027-01-12",
  ]);
  expect(rowsOf(note)).toEqual([
    ["Reason", "Amount (AED)"],
    ["Order cancelled", "21.00"],
  ]);
  expect(wordsOf(note.totals)).toEqual([
    "Total before VAT 20.00",
    "VAT at 5%, included 1.00",
    "Total AED 21.00",
    "Value before this note 69.00",
    "Value after this note 48.00",
  ]);
});

test("a document names every order that it covers, and says when it is for an advance", () => {
  const printout = print([shirts], {
    advance: true,
    shares: [{ reference: "H-1001" }, { reference: "H-1002" }],
  });

  expect(wordsOf(printout.facts)).toContain("Orders H-1001, H-1002");
  expect(printout.subtitle.name).toBe("Advance payment");
  expect(print([shirts]).subtitle).toBeNull();
});
