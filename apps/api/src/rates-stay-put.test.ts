import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { expect, onTestFinished, test } from "vitest";
import { billingLaundry } from "./testing/billing.ts";
import { dataOf } from "./testing/client.ts";

const items = [
  { id: "wash-fold", grams: 10_500 },
  { id: "item:shirt", quantity: 3 },
];
const itemise = { action: "itemise", items, discount: { amountFils: 1000, reason: "Regular" } };
const nextDay = { deliveryDetails: { date: "+1 day" } };
const underway = ["confirmed", "pickup_dispatched", "pickup_started", "picked_up", "cleaning", "ready"];
const later = ["out_for_delivery", "pending_confirmation", "delivered"];

/** Orders at every stage, between them on every kind of line. Some are paid ahead, and so have a document. */
async function laundryWithOrders() {
  const laundry = await billingLaundry();
  await laundry.owner.patch("/api/settings", { minimumOrderFils: 3000 });
  const ali = await laundry.hire("technician");
  const book = (changes) => laundry.book(changes, laundry.owner);
  const bookings = [nextDay, { flow: "five-step", tip: 10 }, { selectedServices: [{ id: "clean-iron" }] }];

  const orders = [];
  for (const changes of bookings) orders.push(await book(changes));
  orders.push(await laundry.act(await book(), "request_quote"));
  const quoted = await laundry.act(await book(nextDay), "request_quote");
  orders.push(await laundry.act(quoted, { action: "send_quote", amountFils: 25_000 }));
  orders.push(await laundry.act(await book(), { action: "cancel", note: "Travelling" }));
  for (const [index, stage] of [...underway, ...later].entries())
    orders.push(await laundry.advance(await book(bookings[index % bookings.length]), stage, ali));
  for (const stage of ["cleaning", "delivered"]) {
    const order = await laundry.act(await laundry.advance(await book(nextDay), "picked_up", ali), itemise);
    await dataOf(laundry.pay(order, stage === "cleaning" ? 5000 : Math.round(order.balance_due * 100)));
    orders.push(await laundry.advance(order, stage, ali));
  }

  const billOf = async (order) => {
    const { stage, lines, amounts, total_amount, balance_due, express_percent } = await laundry.read(order);
    return { stage, lines, amounts, total_amount, balance_due, express_percent };
  };
  const documentsOf = async (order) => {
    const { invoices } = await laundry.statement(order);
    const page = ({ url }) => laundry.customer.get(new URL(url, "http://localhost").pathname);
    return Promise.all(invoices.map(async (invoice) => ({ ...invoice, page: (await page(invoice)).text })));
  };
  return {
    ...laundry,
    orders,
    bills: () => Promise.all(orders.map(billOf)),
    documents: () => Promise.all(orders.map(documentsOf)),
  };
}

/** By the owner, and by a release with other defaults. */
async function changeEveryRate({ owner }) {
  const { services } = defaultSettings;
  const dearer = (priced) => ({ ...priced, priceFils: priced.priceFils * 2 + 1 });
  const changes = {
    services: services.map((service) => ({
      ...service,
      name: `New ${service.name}`,
      byWeight: service.byWeight && { includedKg: 3, perKgFils: 2000 },
      terms: {
        "seven-step": dearer(service.terms["seven-step"]),
        "five-step": dearer(service.terms["five-step"]),
      },
    })),
    ...{ expressPercent: 80, deliveryFeeFils: 2500, minimumOrderFils: 40_000 },
    ...{ trn: "100999999900003", legalName: "Another Name LLC", invoiceAddress: "Elsewhere" },
  };
  await dataOf(owner.patch("/api/settings", { ...changes, priceList: defaultPriceList.map(dearer) }));
  const released = { ...defaultSettings };
  Object.assign(defaultSettings, changes);
  onTestFinished(() => void Object.assign(defaultSettings, released));
}

test("changing any rate or default changes no stored order, then or on its way to the end", async () => {
  const [laundry, untouched] = [await laundryWithOrders(), await laundryWithOrders()];
  const [bills, documents] = [await laundry.bills(), await laundry.documents()];
  expect(new Set(bills.map(({ stage }) => stage)).size).toBe(14);
  expect(new Set(bills.flatMap(({ lines }) => lines.map(({ kind }) => kind))).size).toBeGreaterThan(5);
  expect(documents.flat().filter(({ page }) => page.includes("100123456700003"))).toHaveLength(4);

  await changeEveryRate(laundry);
  for (const order of laundry.orders) await laundry.act(order, { action: "note", note: "Rang them" });

  expect(await laundry.bills()).toEqual(bills);
  expect(await laundry.documents()).toEqual(documents);

  for (const { orders, moveTo, act } of [laundry, untouched]) {
    await act(
      orders.find(({ stage, total_is_estimate }) => stage === "cleaning" && !total_is_estimate),
      itemise,
    );
    for (const order of orders) if (order.stage !== "cancelled") await moveTo(order, "completed");
  }

  const issued = await laundry.documents();
  const sums = (all) => all.map((own) => own.map(({ number, totalFils }) => [number, totalFils]));
  expect(await laundry.bills()).toEqual(await untouched.bills());
  expect(sums(issued)).toEqual(sums(await untouched.documents()));
  expect(issued.flat()).toEqual(expect.arrayContaining(documents.flat()));
  expect(await laundry.book(nextDay)).toMatchObject({ total_amount: 400, express_percent: 80 });
}, 120_000);
