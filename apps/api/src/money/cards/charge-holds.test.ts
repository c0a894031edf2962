import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";

/** An order with a saved card, just delivered. */
async function justDelivered(card = testCards.good) {
  const cards = await createCardLaundry();
  const { laundry, book, collect, followUp } = cards;
  const { owner, customer, clock } = laundry;
  const order = await book(card);
  const deliver = () => dataOf(owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
  await dataOf(owner.put(`/api/orders/${order.id}`, { status: "ready" }));
  await deliver();
  return {
    ...{ ...cards, order, deliver },
    report: (reason) => dataOf(customer.post(linkOf(order, "/complaints"), { reason })),
    chargeNow: () => owner.post(`/api/orders/${order.id}/card/charges`),
    takeBack: () => laundry.act(order, { action: "take_back", note: "Wrong order" }),
    async decide(status) {
      const [{ id }] = await dataOf(owner.get(`/api/complaints?orderId=${order.id}`));
      await dataOf(owner.put(`/api/complaints/${id}/status`, { status, note: "Spoke to the porter" }));
    },
    async wait(minutes) {
      clock.advance({ minutes });
      await collect(order);
      await followUp();
    },
  };
}

test("'Delivery not received' holds the charge until ten minutes after the office decides", async () => {
  const { stripe, order, standing, report, decide, wait } = await justDelivered();
  await report("not_received");

  await wait(600);
  expect(await standing(order)).toMatchObject({ news: "held", payNowFils: 0 });
  await decide("dismissed");
  await wait(9);
  await decide("open");
  await wait(60);
  expect(stripe.taken()).toEqual([]);

  await decide("resolved");
  expect((await standing(order)).news).toBe("will_charge");
  await wait(10);
  expect(stripe.taken()).toEqual([6900]);
});

test("another complaint holds nothing", async () => {
  const { stripe, report, wait } = await justDelivered();
  await report("cleaning_quality");
  await wait(10);
  expect(stripe.taken()).toEqual([6900]);
});

test("a charge that an outage left open is called off by the report", async () => {
  const { stripe, report, wait } = await justDelivered();
  stripe.fail("POST payment_intents/id/confirm", "outage");
  await expect(wait(10)).rejects.toThrow();
  stripe.recover();

  await report("not_received");
  await wait(5);

  expect(stripe.all("payment_intent")).toMatchObject([{ status: "canceled" }]);
});

test("Charge now charges at once, even a held card, and never again", async () => {
  const { laundry, stripe, order, report, chargeNow, decide, wait } = await justDelivered();
  await report("not_received");

  await dataOf(chargeNow());
  expect(await laundry.read(order)).toMatchObject({ stage: "completed", balance_due: 0 });

  await decide("dismissed");
  await wait(10);
  expect(stripe.taken()).toEqual([6900]);
});

test("a handover that is taken back is not charged, and the real one is", async () => {
  const { stripe, takeBack, deliver, chargeNow, wait } = await justDelivered();
  await takeBack();

  await wait(60);
  expect(await chargeNow()).toMatchObject({
    status: 409,
    error: expect.stringContaining("after the delivery"),
  });
  expect(stripe.taken()).toEqual([]);

  await deliver();
  await wait(10);
  expect(stripe.taken()).toEqual([6900]);
});

test("a handover that is taken back calls off a charge that an outage left open", async () => {
  const { stripe, takeBack, wait } = await justDelivered();
  stripe.fail("POST payment_intents/id/confirm", "outage");
  await expect(wait(10)).rejects.toThrow();
  stripe.recover();

  await takeBack();
  await wait(5);

  expect(stripe.all("payment_intent")).toMatchObject([{ status: "canceled" }]);
});

test("a charge that was made stays paid through a take-back, and is not made twice", async () => {
  const { laundry, stripe, order, takeBack, deliver, wait } = await justDelivered();
  await wait(10);

  expect(await takeBack()).toMatchObject({ stage: "ready", amount_paid: 69 });
  await deliver();
  await wait(10);

  expect(stripe.taken()).toEqual([6900]);
  expect(await laundry.read(order)).toMatchObject({ stage: "completed", flags: [] });
  expect((await dataOf(laundry.owner.get("/api/trial-balance"))).accounts).toContainEqual(
    expect.objectContaining({ account: "receivables", closingFils: 0 }),
  );
});

test("after a declined card's handover is taken back, the driver is told to collect", async () => {
  const { laundry, takeBack, wait } = await justDelivered(testCards.declinedLater);
  await wait(10);

  await takeBack();

  expect((await laundry.owner.get("/api/boards/delivery")).data.rows).toMatchObject([{ paysByCard: false }]);
});

test("a cancellation that is taken back keeps the card, which is charged after the delivery", async () => {
  const { laundry, stripe, order, standing, takeBack, deliver, wait } = await justDelivered();
  await takeBack();
  await laundry.act(order, { action: "cancel", note: "Wrong order" });
  await wait(10);
  expect((await standing(order)).news).toBeNull();

  await takeBack();
  expect((await standing(order)).news).toBe("will_charge");
  await deliver();
  await wait(10);
  expect(stripe.taken()).toEqual([6900]);
});
