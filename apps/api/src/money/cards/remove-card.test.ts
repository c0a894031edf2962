import { expect, test } from "vitest";
import { bookOccurrences } from "../../orders/series/book-occurrences.ts";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";
import { testCards } from "../../testing/stripe-objects.ts";
import { deleteStripeCustomer } from "./forget-cards.ts";

async function deleteAtStripe({ installation, id }) {
  const jobs = await installation.queue.findJobs(deleteStripeCustomer.name, { data: { partnerId: id } });
  for (const { data } of jobs) await deleteStripeCustomer.run(installation, data);
}

test("removing a card, skipping a repeat and stopping a series are each in the history once, and the office hears", async () => {
  const { laundry, book } = await createCardLaundry();
  const order = await book(testCards.good, { frequency: "weekly" });
  const { upcoming } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/series`));
  const { date } = upcoming[0];

  for (const [path, body] of [
    ["/card/remove"],
    ["/series/skip", { date }],
    ["/series/skip", { date, skipped: false }],
    ["/series/stop"],
  ]) {
    await dataOf(laundry.customer.post(linkOf(order, path), body));
    await dataOf(laundry.customer.post(linkOf(order, path), body));
  }

  const [, ...history] = await dataOf(laundry.owner.get(`/api/orders/${order.id}/history`));
  expect(history).toMatchObject([
    { event: "remove_card", actor: { kind: "customer" } },
    { event: "skip_repeat", details: { date } },
    { event: "restore_repeat", details: { date } },
    { event: "stop_series" },
  ]);
  expect((await dataOf(laundry.owner.get("/api/notifications"))).map(({ kind }) => kind)).toEqual([
    ...["series_stopped", "repeat_restored", "repeat_skipped", "card_removed", "new_booking"],
  ]);
  expect((await laundry.read(order)).version).toBe(order.version);
});

test("a card given for a repeat is that order's alone, and can be removed", async () => {
  const { laundry, stripe, book, typeCard, standing } = await createCardLaundry();
  const first = await book(null, { frequency: "weekly" });
  laundry.clock.advance({ days: 2 });
  await bookOccurrences.run(laundry.installation);
  const [repeat] = await laundry.orders();

  await dataOf(laundry.customer.post(linkOf(repeat, "/card"), await typeCard()));
  expect([(await standing(first)).news, (await standing(repeat)).news]).toEqual([null, "will_charge"]);

  await dataOf(laundry.customer.post(linkOf(repeat, "/card/remove")));
  await deleteAtStripe(laundry);
  expect(stripe.all("customer")).toEqual([]);
});

test("a second card for the same order is not left behind at Stripe", async () => {
  const { laundry, stripe, book, typeCard, standing } = await createCardLaundry();
  const order = await book(testCards.good);

  expect((await laundry.customer.post(linkOf(order, "/card"), await typeCard())).status).toBe(409);
  await deleteAtStripe(laundry);

  expect(stripe.all("customer")).toHaveLength(1);
  expect((await standing(order)).news).toBe("will_charge");
});
