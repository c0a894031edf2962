import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { carpet, mixedPrices, shirts } from "../../testing/prices.ts";

const mixedLaundry = (settings) => createLaundry({ settings: { priceList: mixedPrices, ...settings } });
const billOf = ({ lines }) => lines.map(({ kind, id, amount }) => `${kind} ${id} ${amount}`);
const doublePrices = ({ owner }) =>
  dataOf(
    owner.patch("/api/settings", {
      priceList: mixedPrices.map((one) => ({ ...one, priceFils: one.priceFils * 2 })),
    }),
  );

test("the estimate is the count at the laundry's prices, and the base price of what was not counted", async () => {
  const laundry = await mixedLaundry();

  const order = await laundry.book({
    items: [{ ...shirts(3), priceFils: 1, name: "Gold", unit: "kg" }, carpet],
  });

  expect(billOf(order)).toEqual(["item item:shirt 30", "item item:carpet 90", "service wash-fold 65"]);
  expect(order).toMatchObject({ total_amount: 185, total_is_estimate: true, counted_by_customer: true });
  expect(order.lines[0]).toMatchObject({ name: "Shirt", unit: "piece" });
  expect(order.services.map(({ id }) => id)).toEqual(["wash-fold", "clean-iron", "duvets-bulky"]);
});

test("a weight counts too, a small count is topped up, and an empty one is none", async () => {
  const { book } = await mixedLaundry({ minimumOrderFils: 5000 });
  const only = (id) => ({ selectedServices: [{ id }] });

  expect(
    (await book({ ...only("wash-fold"), items: [{ id: "wash-fold", grams: 10_500 }] })).total_amount,
  ).toBe(113.74);
  expect(billOf(await book({ ...only("clean-iron"), items: [shirts(2)] }))).toEqual([
    "item item:shirt 20",
    "minimum_order minimum_order 30",
  ]);
  expect(await book({ items: [] })).toMatchObject({ total_amount: 69, counted_by_customer: false });
});

test("what is not on offer, has no id or cannot be counted is refused, and nothing is saved", async () => {
  const laundry = await mixedLaundry();
  await dataOf(laundry.owner.patch("/api/settings/services/ironing-only", { hidden: true }));

  for (const [item, field, error] of [
    [{ id: "item:cape", quantity: 1 }, "items.1.id", "“item:cape” is not on the price list"],
    [{ id: "item:shirt-ironed", quantity: 1 }, "items.1.id", "not on the price list"],
    [{ id: "ironing-only", quantity: 1 }, "items.1.id", "not on the price list"],
    [{ name: "Cape", priceFils: 1, quantity: 1 }, "items.1.id", "needs an id from the price list"],
    [shirts(1.5), "items.1.quantity", "must be a whole number"],
    [shirts(-1), "items.1.quantity", "above 0"],
    [shirts(), "items.1.quantity", "how many"],
  ]) {
    const answer = await laundry.integrator.post("/api/orders", booking({ items: [carpet, item] }));
    expect(answer).toMatchObject({ status: 400, field, error: expect.stringContaining(error) });
  }
  const huge = await laundry.integrator.post("/api/orders", booking({ items: Array(100).fill(shirts(999)) }));
  expect(huge).toMatchObject({ status: 400, field: "items" });
  expect(await laundry.orders()).toEqual([]);
});

test("a price that has changed is a 409, but a repeat of a saved booking still gets its order", async () => {
  const laundry = await mixedLaundry();
  const send = (key, items) =>
    laundry.integrator.post("/api/orders", booking({ items, expectedTotalFils: 9500 }), {
      "idempotency-key": key,
    });
  const first = await dataOf(send("one", [shirts(3)]));
  await doublePrices(laundry);

  expect(await send("two", [shirts(3)])).toMatchObject({
    status: 409,
    code: "price_changed",
    error: expect.stringContaining("AED 125.00"),
  });
  expect((await send("one", [shirts(3)])).data).toEqual(first);
  expect((await send("one", [shirts(4)])).status).toBe(422);
  expect(await laundry.orders()).toHaveLength(1);
});

test("intake starts from the count at its rates, the history shows the difference, and it can be taken back", async () => {
  const laundry = await mixedLaundry();
  const collected = await laundry.advance(await laundry.book({ items: [shirts(3)] }), "picked_up");
  await doublePrices(laundry);

  const { priced } = await dataOf(laundry.owner.get(`/api/orders/${collected.id}/worksheet`));
  const billed = await laundry.act(collected, {
    action: "itemise",
    items: [shirts(2), carpet],
    was: { items: [shirts(3)] },
  });

  expect(priced.items).toMatchObject([{ id: "item:shirt", quantity: 3, priceFils: 1000 }]);
  expect(billOf(billed)).toEqual(["item item:shirt 20", "item item:carpet 180"]);
  expect(billed).toMatchObject({ total_is_estimate: false, counted_by_customer: false });
  expect((await laundry.history(collected)).find(({ event }) => event === "itemise").changes).toMatchObject([
    { of: { name: "Shirt" }, from: "3", to: "2" },
    { of: { name: "Carpet" }, from: "", to: "7.5" },
  ]);
  expect(await laundry.act(collected, { action: "take_back", note: "Wrong bag" })).toMatchObject({
    lines: collected.lines,
    total_is_estimate: true,
    counted_by_customer: true,
  });
});

test("a count that nobody checks becomes the bill when the order is ready", async () => {
  const laundry = await mixedLaundry();
  const order = await laundry.book({ items: [shirts(3)] });
  await doublePrices(laundry);

  const ready = await dataOf(laundry.integrator.put(`/api/orders/${order.id}`, { status: "ready" }));

  expect(ready).toMatchObject({ lines: order.lines, total_is_estimate: false, counted_by_customer: true });
});

test("a service that is taken off the order takes its count with it", async () => {
  const laundry = await mixedLaundry();
  const order = await laundry.book({ items: [shirts(3), carpet] });

  const selectedServices = [{ id: "clean-iron" }, { id: "sneakers-cleaning" }];
  const edited = await laundry.act(order, { action: "edit", selectedServices });

  expect(billOf(edited)).toEqual(["item item:shirt 30", "service sneakers-cleaning 89"]);
});

test("an accepted quote covers the count, and the services can still be changed", async () => {
  const laundry = await mixedLaundry();
  const order = await laundry.book({ items: [shirts(3)] });
  for (const action of ["request_quote", { action: "send_quote", amountFils: 8000 }, "accept_quote"])
    await laundry.act(order, action);

  const edited = await laundry.act(order, { action: "edit", selectedServices: [{ id: "clean-iron" }] });

  expect(billOf(edited)).toEqual(["item item:shirt null", "quote quote 80"]);
});
