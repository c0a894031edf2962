import { afterTaps } from "@hamper/domain/stops/after-taps";
import { amountToCollectFils } from "@hamper/domain/stops/stop";
import { expect, test } from "vitest";
import { aliWithADelivery, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";

const paidOn = async ({ laundry, order }) => (await laundry.read(order)).amount_paid;
const deliveryOf = async ({ stops }) =>
  (await stops()).find(({ leg, attempt }) => leg === "delivery" && attempt === 2);

test.each(["as it was", "moved"])("two taps on Delivered pay once, with the slot %s", async (slot) => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(10_350), delivered(10_350));
  if (slot === "moved") await road.moveTo("2027-01-15", "10:00-11:00");

  expect((await road.sendAll(taps)).at(-1)).toBe("redundant");
  expect(await paidOn(road)).toBe(103.5);
});

test("a second figure for one handover waits for the office, and then replaces the first", async () => {
  const road = await aliWithADelivery();
  await road.sendAll(road.offline("arrive", delivered(5000), delivered(10_350)));
  expect(await road.claims()).toMatchObject([{ cause: "paid_twice", payments: [{ recorded: false }] }]);
  expect(await paidOn(road)).toBe(50);

  await road.acceptFirst();
  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
});

test("a delivery undone with no signal asks for its money again", async () => {
  const road = await aliWithADelivery();
  const [arrived, handover, undone, again] = road.offline(
    "arrive",
    delivered(10_350),
    "undo",
    delivered(10_350),
  );
  await road.sendAll([arrived, handover]);

  const [shown] = afterTaps([await deliveryOf(road)], [undone], 0);
  expect([shown.state, amountToCollectFils(shown, road.laundry.clock.now())]).toEqual(["arrived", 10_350]);
  await road.sendAll([undone, again]);
  expect(await paidOn(road)).toBe(103.5);
});

test("50, undone, then 103.50 is 103.50, although the office moved the slot", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(5000), "undo", delivered(10_350));
  await road.moveTo("2027-01-15", "10:00-11:00");
  await road.sendAll(taps);

  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
  expect(await road.claims()).toMatchObject([
    { steps: [{ kind: "arrive" }, { kind: "complete" }], payments: [{ amountFils: 10_350 }] },
  ]);
  await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({
    amount_paid: 103.5,
    balance_due: 0,
    flags: [],
  });
});

test("50, undone, then 103.50 is 103.50, although the office had confirmed the first", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(5000), "undo", delivered(10_350));
  await road.sendAll(taps.slice(0, 2));
  await road.laundry.act(road.order, "confirm_delivery");
  await road.sendAll(taps.slice(2));

  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
  await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({
    stage: "completed",
    balance_due: 0,
    flags: [],
  });
});

test("a claim that its driver undoes leaves nothing to decide", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline(delivered(5000), "undo");
  await road.giveTo(road.omar);

  expect(await road.sendAll(taps)).toEqual(["conflict", "applied"]);
  expect(await road.claims()).toEqual([]);
  expect(await road.laundry.read(road.order)).toMatchObject({ amount_paid: 0, flags: [] });
});

test("setting aside needs a reason and a word on the money, which only a manager can strike out", async () => {
  const road = await aliWithADelivery();
  const { laundry, order, decide, cashUp } = road;
  const taps = road.offline(delivered(10_350));
  await road.giveTo(road.omar);
  await road.sendAll(taps);
  const [claim] = await road.claims();
  const clerk = await laundry.hire("coordinator");
  const note = "The customer is still waiting";

  expect(await decide(claim, "set-aside", { moneyTaken: true })).toMatchObject({
    status: 400,
    field: "note",
  });
  expect(await decide(claim, "set-aside", { note })).toMatchObject({ status: 400, field: "moneyTaken" });
  expect(await decide(claim, "set-aside", { note, moneyTaken: false }, clerk)).toMatchObject({ status: 403 });

  await dataOf(decide(claim, "set-aside", { note, moneyTaken: true }, clerk));
  expect(await laundry.read(order)).toMatchObject({ stage: "ready", flags: [], amount_paid: 103.5 });
  expect((await dataOf(road.ali.get("/api/stops"))).claims).toMatchObject([{ status: "set_aside", note }]);
  expect(await decide(claim, "accept")).toMatchObject({ status: 409 });

  laundry.clock.set("2027-01-14 09:00");
  await dataOf(decide(claim, "reopen"));
  for (const _ of [1, 2]) await dataOf(decide(claim, "set-aside", { note, moneyTaken: false }));
  expect([await cashUp(), await cashUp("2027-01-14")]).toEqual([[["Ali", 0]], []]);
  expect(await road.claims("?date=2027-01-13")).toMatchObject([
    { payments: [{ amountFils: 10_350, recorded: false }] },
  ]);

  await dataOf(decide(claim, "reopen"));
  await road.acceptFirst();
  expect([await cashUp(), await paidOn(road)]).toEqual([[["Ali", 10_350]], 103.5]);
});

test("when the office takes a delivery back, the phone shows it again and asks for no money twice", async () => {
  const road = await aliWithADelivery();
  await road.sendAll(road.offline("arrive", delivered(10_350)));
  await road.laundry.act(road.order, { action: "take_back", note: "The wrong flat" });

  expect(await deliveryOf(road)).toMatchObject({ state: "arrived", amountFils: 0, lastTap: null });
  expect(await road.sendAll(road.offline(delivered()))).toEqual(["applied"]);
  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
});
