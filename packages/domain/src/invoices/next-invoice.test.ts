import { expect, test } from "vitest";
import { booksOf } from "../testing/books.ts";
import { anOrder, on, services } from "../testing/orders.ts";

const pay = (amountFils, more) => ({ kind: "payment", method: "cash", amountFils, ...more });
const refund = (amountFils) => ({ kind: "refund", method: "cash", amountFils });
const credit = (amountFils) => ({ kind: "credit", amountFils });
const to = (status) => ({ actions: [{ action: "set_status", status }] });
const itemise = (priceFils) => ({
  actions: [{ action: "itemise", items: [{ name: "Rug", priceFils, quantity: 1 }] }],
});
const billOf = (priceFils) => ({ actions: [...to("picked_up").actions, ...itemise(priceFils).actions] });
const disputed = {
  actions: [
    { action: "set_status", status: "ready" },
    { action: "assign", leg: "delivery", technicianId: "00000000-0000-4000-8000-00000000000a" },
    { action: "dispatch_delivery" },
    { action: "mark_delivered" },
    { action: "dispute_delivery", note: "Wrong door" },
  ],
};

function documents(steps, order = anOrder()) {
  const books = booksOf(order);
  for (const step of steps) books.take(step);
  return books.issued;
}
const brief = ({ number, totalFils, vatFils, corrects }) =>
  [number, totalFils, vatFils, corrects?.number].join(" ").trim();
const linesOf = ({ lines }) => lines.map(({ name, amountFils, vatFils }) => [name, amountFils, vatFils]);

test.each([
  ["paid in full, and the bill stays", [pay(6900), to("delivered")], ["INV-000001 6900 329"]],
  ["paid in part", [pay(2000), to("delivered")], ["INV-000001 2000 95", "INV-000002 4900 233"]],
  [
    "the bill rises",
    [pay(6900), billOf(10_000), to("delivered")],
    ["INV-000001 6900 329", "INV-000002 3100 148"],
  ],
  [
    "the bill falls",
    [pay(6900), billOf(5000), to("delivered")],
    ["INV-000001 6900 329", "CN-000001 1900 91 INV-000001"],
  ],
  [
    "a miscount is mended in the shop",
    [pay(6900), billOf(400), billOf(6900), to("delivered")],
    ["INV-000001 6900 329"],
  ],
  ["part is given back", [pay(6900), refund(900)], ["INV-000001 6900 329", "CN-000001 900 43 INV-000001"]],
  [
    "more than the bill is taken",
    [pay(10_000, { alreadyTaken: true }), refund(3100)],
    ["INV-000001 6900 329"],
  ],
  [
    "the order is cancelled",
    [pay(2000), pay(1000), to("cancelled"), refund(3000)],
    [
      "INV-000001 2000 95",
      "INV-000002 1000 48",
      "CN-000001 1000 48 INV-000002",
      "CN-000002 2000 95 INV-000001",
    ],
  ],
  [
    "all is given back, and then the order is cancelled",
    [pay(2000), refund(2000), to("cancelled")],
    ["INV-000001 2000 95", "CN-000001 2000 95 INV-000001"],
  ],
  [
    "a disputed handover's bill rises, and is paid before the next",
    [disputed, itemise(10_000), pay(10_000)],
    ["INV-000001 6900 329", "CN-000001 6900 329 INV-000001", "INV-000002 10000 476"],
  ],
  ["a disputed handover's bill is paid as it is", [disputed, pay(6900)], ["INV-000001 6900 329"]],
  [
    "a credit reaches back past the last invoice",
    [pay(6000), to("delivered"), credit(2000)],
    [
      "INV-000001 6000 286",
      "INV-000002 900 43",
      "CN-000001 900 43 INV-000002",
      "CN-000002 1100 53 INV-000001",
    ],
  ],
])("paying ahead on a bill of 69.00: %s", (_, steps, expected) => {
  expect(documents(steps).map(brief)).toEqual(expected);
});

test("a whole payment ahead shows the bill, a part shows an advance, and the handover takes it off", () => {
  expect(documents([pay(6900)]).map(linesOf)).toEqual([
    [
      ["Wash & Fold", 6500, 310],
      ["Clean & Iron", 400, 19],
    ],
  ]);
  expect(documents([pay(2000), billOf(10_000), to("delivered")]).map(linesOf)).toEqual([
    [["Advance payment", 2000, 95]],
    [
      ["Rug", 10_000, 476],
      ["Less the advance on INV-000001", -2000, -95],
    ],
  ]);
});

test("the payment that settles a bill in parts shows the bill", () => {
  expect(documents([pay(2000), pay(4900), to("delivered")]).map(linesOf)).toEqual([
    [["Advance payment", 2000, 95]],
    [
      ["Wash & Fold", 6500, 310],
      ["Clean & Iron", 400, 19],
      ["Less the advance on INV-000001", -2000, -96],
    ],
  ]);
});

test("a company that is named after paying ahead gets the whole bill in its name", () => {
  const order = anOrder();
  const company = { name: "Palm Hotel", trn: "100987654300003" };
  const named = { actions: [{ action: "edit", customerDetails: { ...order.contact, company } }] };
  const whose = (steps) => documents(steps).map((one) => [brief(one), one.company?.trn]);

  expect(whose([pay(6900), named, to("delivered")])).toEqual([
    ["INV-000001 6900 329", undefined],
    ["CN-000001 6900 329 INV-000001", undefined],
    ["INV-000002 6900 329", company.trn],
  ]);
  expect(whose([named, pay(6900), to("delivered")])).toEqual([["INV-000001 6900 329", company.trn]]);
});

test("a tip that was paid ahead follows the final bill, and never carries VAT", () => {
  const order = anOrder({ flow: "five-step", tip: 10 });
  const tips = (steps) =>
    documents(steps, order).map(({ totalFils, tipFils, vatFils }) => [totalFils, tipFils, vatFils]);

  expect(tips([pay(8590), billOf(5000), to("delivered")])).toEqual([
    [8590, 690, 376],
    [2090, 190, 90],
  ]);
  // All 62.00 was taxed, but the final 65.00 holds only 60.00 of work.
  expect(tips([pay(6200), billOf(5000), to("delivered")])).toEqual([
    [6200, 0, 295],
    [200, 0, 9],
    [500, 500, 0],
  ]);
});

test("express that was paid ahead and then missed is credited", () => {
  const order = anOrder({ selectedServices: services("wash-fold"), deliveryDetails: on("+1 day") });
  expect(documents([to("ready"), pay(9750), { ...to("delivered"), late: true }], order).map(brief)).toEqual([
    "INV-000001 9750 464",
    "CN-000001 3250 154 INV-000001",
  ]);
});

test("three credits that together withdraw an invoice give back its VAT exactly", () => {
  expect(
    documents([to("delivered"), credit(2300), credit(2300), credit(2300)]).map(({ vatFils }) => vatFils),
  ).toEqual([329, 110, 109, 110]);
});
