import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { holderOf, linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";

/** An order on its way home, whose estimate of AED 69 the channel took. */
async function paidToChannel({ laundry }, priceFils) {
  const [souq, driver] = [await laundry.connect(), await laundry.hire("technician")];
  const order = await laundry.book({}, souq);
  const payment = { key: randomUUID(), method: "channel", amountFils: 6900 };
  await dataOf(souq.post(`/api/orders/${order.id}/payments`, payment));
  await laundry.advance(order, "cleaning", driver);
  await laundry.act(order, { action: "itemise", items: [{ name: "Suit", quantity: 1, priceFils }] });
  await laundry.advance(order, "out_for_delivery", driver);
  return { order, driver };
}

test.each([
  [6900, 0],
  [10_000, 3100],
])("on a bill of %i fils, the driver and the order's page ask for %i", async (billFils, restFils) => {
  const world = await createCardLaundry();
  const { order, driver } = await paidToChannel(world, billFils);
  world.laundry.clock.set(`${order.delivery_date} 10:00`);

  const { stops } = await dataOf(driver.get("/api/stops"));
  const page = await dataOf(holderOf(world.laundry, order).get("/tracking"));

  expect(stops.filter(({ leg }) => leg === "delivery")).toMatchObject([{ amountFils: restFils }]);
  expect(page).toMatchObject({ order: { balance_due: restFils / 100 }, entries: [{ method: "channel" }] });
});

test("a saved card is charged only what the channel did not take", async () => {
  const world = await createCardLaundry();
  const { laundry, typeCard, collect } = world;
  const { order } = await paidToChannel(world, 10_000);
  await dataOf(laundry.customer.post(linkOf(order, "/card"), await typeCard(testCards.good)));

  await laundry.advance(order, "delivered");
  laundry.clock.advance({ minutes: 10 });
  await collect(order);

  expect(await dataOf(laundry.owner.get(`/api/orders/${order.id}/entries`))).toMatchObject([
    { method: "channel", amountFils: 6900 },
    { method: "online_card", amountFils: 3100 },
  ]);
});
