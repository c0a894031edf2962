import { pricesOf } from "@hamper/domain/orders/prices";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { expect, test } from "vitest";
import { code, ordersRoute, pricesRoute, samAtTheSummary, sendRoute } from "../testing/customer.ts";

const refusal = new Refusal("price_changed", "The price has changed.", "expectedTotalFils");

const dearerServices = structuredClone(defaultSettings.services);
dearerServices[0].terms["seven-step"].priceFils = 8000;
const dearer = pricesOf({ ...defaultSettings, services: dearerServices }, "en");

test("a changed price is no failed save, and is confirmed with no second code", async () => {
  const { sam, laundry } = await samAtTheSummary();
  await sam.confirm();
  laundry.prices = dearer;
  laundry.failNext(ordersRoute, "no signal", refusal);
  await sam.verifyCode(code);
  expect(sam.localCopies()).toHaveLength(1);

  await sam.retryBooking();

  expect(sam.sees()).toMatchObject({ failure: undefined, sentCode: undefined, codeError: undefined });
  expect(sam.prices().outdated.services).toMatchObject([{ priceFils: 6500 }]);
  expect(sam.localCopies()).toEqual([]);
  expect(laundry.orders).toEqual([]);
  await sam.confirm();

  expect(laundry.orders).toMatchObject([{ expectedTotalFils: 8000, expectedRates: { expressPercent: 50 } }]);
  expect(laundry.requestsTo(sendRoute)).toHaveLength(1);
});

test("if the new prices cannot be fetched, the refusal is shown and nothing is booked", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.failNext(ordersRoute, refusal);
  laundry.failNext(pricesRoute, "no signal", "no signal");

  await sam.confirm();

  expect(sam.sees()).toMatchObject({ codeError: "The price has changed.", failure: undefined });
  expect(laundry.orders).toEqual([]);
});

test("after a lost answer, learning a new price does not book a second order", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.failNext(ordersRoute, "lost answer");
  await sam.confirm();
  laundry.prices = dearer;
  expect(await sam.refreshPrices()).toBe(true);

  await sam.confirm();

  expect(sam.receipt().unsaved).toEqual([]);
  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
  expect(laundry.orders).toHaveLength(1);
});

test("an unsaved copy is topped up to the minimum order", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.prices = pricesOf({ ...defaultSettings, minimumOrderFils: 10_000 }, "en");
  await sam.refreshPrices();
  laundry.failNext(ordersRoute, "no signal");

  await sam.confirm();

  expect(sam.localCopies()).toMatchObject([{ totalPrice: "AED 100.00" }]);
});

test("a same-day delivery that is withdrawn is cleared, and never booked as express", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.prices = pricesOf({ ...defaultSettings, sameDay: { hours: 4, percent: 100 } }, "en");
  await sam.refreshPrices();
  sam.changeLeg("delivery", { date: "2027-01-12", time: "18:00-19:00" });
  laundry.prices = pricesOf(defaultSettings, "en");
  laundry.failNext("GET /api/availability", "no signal");

  await sam.confirm();

  expect(sam.useDraft.getState()).toMatchObject({
    delivery: { date: "", time: "" },
    cleared: { delivery: "We cleared your delivery time. Same-day delivery is no longer offered." },
  });
  expect(laundry.orders).toEqual([]);
});

test("a night's slot that new hours have given to the next day is chosen again", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  sam.changeLeg("pickup", { evening: "2027-01-11" });

  await sam.confirm();

  expect(sam.useDraft.getState().pickup.time).toBe("");
  expect(laundry.orders).toEqual([]);
});
