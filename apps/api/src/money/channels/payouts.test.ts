import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { channelLaundry } from "../../testing/channel-money.ts";
import { dataOf } from "../../testing/client.ts";

test("a payout counts once, on its own day, in the books and in no cash-up", async () => {
  const laundry = await channelLaundry();
  await dataOf(laundry.take(await laundry.sell(), 6900));
  laundry.clock.advance({ days: 2 });
  const payout = { key: randomUUID(), date: "2027-01-12", reference: "TRF-1", expectedVersion: 0 };

  await Promise.all([1, 2].map(() => dataOf(laundry.payOut(5000, payout))));

  expect(await laundry.account("from=2027-01-12&to=2027-01-12")).toMatchObject({
    openingFils: 6900,
    receivedFils: 5000,
    owedFils: 1900,
  });
  expect(await dataOf(laundry.owner.get("/api/journal?from=2027-01-12"))).toMatchObject([
    { kind: "payout", account: "payouts", debitFils: 5000, date: "2027-01-12" },
    { kind: "payout", account: "channel", creditFils: 5000 },
  ]);
  expect(await dataOf(laundry.owner.get("/api/reports/cash-up?date=2027-01-12"))).toEqual([]);
  expect(await laundry.payOut(5001, payout)).toMatchObject({ status: 422 });
  expect(await laundry.payOut(5000, { ...payout, reference: "TRF-2" })).toMatchObject({ status: 422 });
});

test("of two people who record the same transfer, the second is refused", async () => {
  const laundry = await channelLaundry();

  const answers = await Promise.all([1, 2].map(() => laundry.payOut(5000, { expectedVersion: 0 })));

  expect(answers.map(({ code }) => code).sort()).toEqual(["stale_version", undefined]);
  expect(await laundry.account()).toMatchObject({ receivedFils: 5000 });
});

test("money paid to a channel raises its balance, and a void takes it off once, however often it is sent", async () => {
  const laundry = await channelLaundry();
  const [payout] = (await dataOf(laundry.payOut(690, { direction: "paid" }))).payouts;
  expect(await laundry.account()).toMatchObject({ receivedFils: -690, owedFils: 690 });
  laundry.clock.advance({ days: 1 });

  await Promise.all([1, 2].map(() => dataOf(laundry.voidPayout(payout))));

  expect(await laundry.account("to=2027-01-11")).toMatchObject({ receivedFils: 0, owedFils: 0 });
  expect((await laundry.dealings()).payouts).toMatchObject([{ voided: true, voidedBy: "Owner" }]);
  const journal = await dataOf(laundry.owner.get("/api/reports/journal?sort=entry"));
  expect(journal.map(({ kind, mark }) => `${kind} ${mark}`)).toEqual(["payout null", "payout reversal"]);
});

test("a payout of nothing, or on a day to come, is refused, and so is voiding what is no payout of the channel's", async () => {
  const laundry = await channelLaundry();
  const rival = await laundry.connect("Washly");
  const [payout] = (await dataOf(laundry.payOut(100))).payouts;

  expect(await laundry.payOut(0)).toMatchObject({ status: 400, field: "amountFils" });
  expect(await laundry.payOut(100, { date: "2027-01-12" })).toMatchObject({ status: 400, field: "date" });
  expect(await laundry.owner.post(`/api/channels/${rival.id}/voids`, { payoutId: payout.id })).toMatchObject({
    status: 404,
  });
  expect(await laundry.account()).toMatchObject({ receivedFils: 100 });
});
