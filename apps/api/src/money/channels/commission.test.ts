import { expect, test } from "vitest";
import { channelLaundry } from "../../testing/channel-money.ts";
import { dataOf } from "../../testing/client.ts";

const balances = async ({ owner }) =>
  Object.fromEntries(
    (await dataOf(owner.get("/api/trial-balance"))).accounts.map((row) => [row.account, row.closingFils]),
  );

test("a channel owes what it took, less its commission once the order is delivered", async () => {
  const laundry = await channelLaundry();
  await dataOf(laundry.setRate(12.5));
  const order = await laundry.sell();
  await dataOf(laundry.take(order, 6900));
  expect(await laundry.account()).toMatchObject({ delivered: 0, commissionFils: 0, owedFils: 6900 });

  await laundry.moveTo(order, "delivered");
  await laundry.orderAt("delivered");

  expect(await laundry.account()).toMatchObject({
    commissionPercent: 12.5,
    delivered: 1,
    salesFils: 6900,
    takenFils: 6900,
    commissionFils: 863,
    owedFils: 6037,
  });
  expect(await balances(laundry)).toMatchObject({ channel: 6037, commission: 863 });
  const journal = await dataOf(
    laundry.owner.get(`/api/reports/journal?q=${order.ref_no}&account=commission`),
  );
  expect(journal).toMatchObject([{ kind: "commission", customer: "Souq Wash", orders: [{ id: order.id }] }]);
});

test("an order that the driver was paid for leaves the laundry owing its commission, but none on the tip", async () => {
  const laundry = await channelLaundry();
  await dataOf(laundry.setRate(10));
  const order = await laundry.moveTo(
    await laundry.book({ flow: "five-step", tip: 10, selectedServices: [{ id: "wash-fold" }] }, laundry.souq),
    "delivered",
  );
  expect(order.total_amount).toBe(81.5);

  await dataOf(laundry.pay(order, 8150));

  expect(await laundry.account()).toMatchObject({ salesFils: 7500, takenFils: 0, owedFils: -750 });
});

test("a credit gives commission back on its own day and at the order's rate, and a take-back gives back the rest", async () => {
  const laundry = await channelLaundry();
  await dataOf(laundry.setRate(10));
  const [credited, mistaken] = [await laundry.sell(), await laundry.sell()];
  for (const order of [credited, mistaken]) await laundry.moveTo(order, "delivered");
  await laundry.act(mistaken, { action: "take_back", note: "Wrong bag" });
  laundry.clock.advance({ days: 1 });
  await dataOf(laundry.setRate(20, "2027-01-12"));

  await dataOf(laundry.credit(credited, 900));

  expect(await laundry.account("to=2027-01-11")).toMatchObject({
    delivered: 1,
    commissionFils: 690,
    closingFils: -690,
    owedFils: -600,
  });
  expect(await laundry.account("from=2027-01-12")).toMatchObject({
    openingFils: -690,
    delivered: 0,
    salesFils: -900,
    commissionFils: -90,
    closingFils: -600,
  });
});

test("a rate that was set late or mistyped is mended from the day that is named, and no earlier", async () => {
  const laundry = await channelLaundry();
  for (const order of [await laundry.sell(), await laundry.sell(), await laundry.sell()]) {
    await laundry.moveTo(order, "delivered");
    laundry.clock.advance({ days: 1 });
  }
  const byDay = () =>
    Promise.all(
      [11, 12, 13].map(
        async (day) => (await laundry.account(`from=2027-01-${day}&to=2027-01-${day}`)).commissionFils,
      ),
    );

  await dataOf(laundry.setRate(51, "2027-01-12"));
  expect(await byDay()).toEqual([0, 3519, 3519]);
  const { rates } = await dataOf(laundry.setRate(15, "2027-01-12"));

  expect(await byDay()).toEqual([0, 1035, 1035]);
  expect(await balances(laundry)).toMatchObject({ channel: -2070, commission: 2070 });
  expect(rates).toMatchObject([15, 51].map((percent) => ({ percent, since: "2027-01-12", by: "Owner" })));
});

test("a rate sent twice is set once, and one that is stale, ahead or no percentage changes nothing", async () => {
  const laundry = await channelLaundry();
  for (const _ of [1, 2]) await dataOf(laundry.setRate(10, "2027-01-11", { expectedPercent: 0 }));

  expect(await laundry.setRate(12, "2027-01-11", { expectedPercent: 0 })).toMatchObject({
    status: 409,
    error: expect.stringContaining("10%"),
  });
  expect(await laundry.setRate(12, "2027-01-12")).toMatchObject({ status: 400, field: "since" });
  expect(await laundry.setRate(101)).toMatchObject({ status: 400, field: "percent" });
  expect((await laundry.dealings()).rates).toMatchObject([{ percent: 10 }]);
});
