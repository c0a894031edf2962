import { expect, test } from "vitest";
import { aliWithADelivery, claimsIn, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";

test("bags collected for a cancelled order need not go back once the cancellation is taken back", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  await laundry.act(order, { action: "cancel", note: "Wrong order" });
  await press({ kind: "complete", bagCount: 2 });
  expect((await laundry.read(order)).flags).toEqual(["items_to_return", "driver_conflict"]);

  await laundry.act(order, { action: "take_back", note: "Wrong order" });
  expect((await laundry.read(order)).flags).toEqual(["driver_conflict"]);

  await claimsIn(laundry).acceptFirst();
  expect(await laundry.read(order)).toMatchObject({ stage: "picked_up", flags: [] });
});

test("a claim that waits again flags its order, though the other claim has since been set aside", async () => {
  const { laundry, order, omar, giveTo, tap, send, claims, decide, acceptFirst } = await aliWithADelivery();
  const stop = { leg: "delivery", attempt: 2 };
  await giveTo(omar);
  await giveTo({ id: null });
  await dataOf(send(tap(delivered(), stop)));
  laundry.clock.advance({ minutes: 1 });
  await dataOf(send(tap("start", stop), omar));
  const { eventId } = await acceptFirst();
  await dataOf(decide((await claims())[0], "set-aside", { note: "Ali delivered it" }));
  expect((await laundry.read(order)).flags).toEqual([]);

  await laundry.act(order, { action: "take_back", eventId });

  expect(await claims()).toHaveLength(1);
  expect((await laundry.read(order)).flags).toEqual(["driver_conflict"]);
});

test("a second figure replaces the first, though the office took the first handover back meanwhile", async () => {
  const { laundry, order, offline, sendAll, acceptFirst, cashUp } = await aliWithADelivery();
  expect(await sendAll(offline("arrive", delivered(10_000), delivered(10_350)))).toEqual([
    "applied",
    "applied",
    "conflict",
  ]);
  laundry.clock.advance({ minutes: 5 });
  await laundry.act(order, { action: "take_back", note: "Which figure is right?" });

  await acceptFirst();

  expect(await laundry.read(order)).toMatchObject({ amount_paid: 103.5, balance_due: 0 });
  expect(await cashUp()).toEqual([["Ali", 10_350]]);
});

test.each([
  ["the same figure", 10_000, "redundant", 100],
  ["another figure", 10_350, "conflict", 103.5],
])(
  "%s, tapped before a take-back and heard of after it, is not more money",
  async (_, fils, result, paid) => {
    const { laundry, order, offline, sendAll, claims, acceptFirst } = await aliWithADelivery();
    const [arrival, first, second] = offline("arrive", delivered(10_000), delivered(fils));
    await sendAll([arrival, first]);
    laundry.clock.advance({ minutes: 5 });
    await laundry.act(order, { action: "take_back", note: "Was it delivered?" });

    expect(await sendAll([second])).toEqual([result]);
    if ((await claims()).length > 0) await acceptFirst();

    expect((await laundry.read(order)).amount_paid).toBe(paid);
  },
);

test("what is taken at a second visit, after the first was taken back, adds to the first's money", async () => {
  const { laundry, order, omar, offline, sendAll, giveTo, acceptFirst } = await aliWithADelivery();
  await sendAll(offline("arrive", delivered(10_000)));
  await laundry.act(order, { action: "take_back", note: "A bag was left in the van" });
  await giveTo(omar);
  expect(await sendAll(offline(delivered(350)))).toEqual(["conflict"]);

  await acceptFirst();

  expect(await laundry.read(order)).toMatchObject({ amount_paid: 103.5, balance_due: 0 });
});
