import { expect, test } from "vitest";
import { defaultPriceList } from "../billing/default-billing.ts";
import { lineView } from "../billing/line-view.ts";
import { defaultSettings } from "../partners/settings.ts";
import { totalsOf } from "../pricing/totals.ts";
import { after, anOrder, on } from "../testing/orders.ts";

const collected = (...booking) => after(anOrder(...booking), [{ action: "set_status", status: "picked_up" }]);
const itemised = (order, items, discount?, how?) =>
  after(order, [{ action: "itemise", items, discount }], how);
const total = (order) => totalsOf(order.lines).totalFils;
const amounts = (order) => order.lines.map((line) => [lineView(line).name, line.amountFils]);
const shirts = (quantity) => ({ id: "item:shirt", quantity });

test.each([
  [1, 6500],
  [6000, 6500],
  [6001, 6501],
  [7000, 7583],
  [10_500, 11_374],
])("%i g of Wash & Fold costs %i fils", (grams, fils) => {
  expect(total(itemised(collected(), [{ id: "wash-fold", grams }]))).toBe(fils);
});

test("a booked bag that was not collected is billed at zero", () => {
  expect(amounts(itemised(collected({ flow: "five-step", tip: 10 }), [shirts(3)]))).toEqual([
    ["Shirt", 3000],
    ["Delivery fee", 1000],
    ["Tip", 300],
  ]);
});

test("a discount may go below the minimum order, and express is a share of what is left", () => {
  const settings = { ...defaultSettings, minimumOrderFils: 5000 };
  const order = collected({ deliveryDetails: on("+1 day") }, { settings });
  expect(amounts(itemised(order, [shirts(6)], { amountFils: 1500, reason: "Regular" }))).toEqual([
    ["Shirt", 6000],
    ["Discount", -1500],
    ["Express", 2250],
  ]);
});

test("an accepted quote stands, whatever is counted", () => {
  const quoted = after(anOrder(), [
    { action: "request_quote" },
    { action: "send_quote", amountFils: 12_000 },
    { action: "set_status", status: "picked_up" },
  ]);
  expect(amounts(itemised(quoted, [shirts(20)]))).toEqual([
    ["Shirt", null],
    ["Quoted price", 12_000],
  ]);
});

test("a later price change reaches neither a booked service nor a counted item", () => {
  const items = [{ id: "clean-iron", quantity: 1 }, shirts(1)];
  const dear = { priceFils: 9900, turnaroundDays: 1 };
  const settings = {
    ...defaultSettings,
    services: defaultSettings.services.map((service) => ({ ...service, terms: { "seven-step": dear } })),
  };
  const priceList = defaultPriceList.map((item) => ({ ...item, priceFils: 9900 }));
  expect(total(itemised(itemised(collected(), [shirts(1)]), items, null, { settings, priceList }))).toBe(
    1400,
  );
});

test("only a one-off takes its price from the caller", () => {
  const items = [
    { ...shirts(1), priceFils: 1 },
    { name: "Curtain", priceFils: 4500, quantity: 2 },
  ];
  expect(total(itemised(collected(), items))).toBe(10_000);
});

test("a bill above the customer's limit holds the delivery until they approve that amount", () => {
  const deliver = { action: "set_status", status: "delivered" };
  const approve = (totalFils) => ({ action: "approve_bill", totalFils });
  const order = collected({ askAboveFils: 10_000 });
  expect(itemised(order, [shirts(10)]).flags).toEqual([]);

  const held = after(itemised(order, [shirts(11)]), [{ action: "mark_ready" }]);
  expect(held).toMatchObject({ stage: "ready", flags: ["awaiting_approval"] });
  expect(() => after(held, [deliver])).toThrow("waits for their approval");
  expect(() => after(held, [approve(10_500)])).toThrow("The bill has changed to AED 110.00");

  const approved = after(held, [approve(11_000)]);
  expect(after(approved, [deliver]).stage).toBe("delivered");
  expect(itemised(approved, [shirts(12)]).flags).toEqual(["awaiting_approval"]);
});
