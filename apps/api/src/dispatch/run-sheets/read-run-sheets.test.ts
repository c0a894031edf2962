import { sheetTotalFils } from "@hamper/domain/run-sheets/run-sheet";
import { expect, test } from "vitest";
import { createCardLaundry } from "../../testing/cards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { morningRound } from "../../testing/morning-round.ts";
import { onPhoneOf, refs } from "../../testing/planning.ts";
import { testCards } from "../../testing/stripe-objects.ts";

const sheetsOf = ({ owner }, query = "") => dataOf(owner.get(`/api/run-sheets?${query}`));
const referencesOf = (stops) => stops.map(({ reference }) => reference);

test("each driver's sheet has the stops in the order of their phone, and counts those that nobody has", async () => {
  const round = await morningRound();
  const [near, middle, far] = round.stops;
  await round.arrange([[far, near], [middle]]);
  await round.acceptAt(5);

  const { sheets, unassigned } = await sheetsOf(round, "date=2027-01-12");

  expect(sheets.map(({ name, stops }) => [name, referencesOf(stops)])).toEqual([
    ["Ali", refs(far, near)],
    ["Bilal", refs(middle)],
  ]);
  expect(referencesOf(sheets[0].stops)).toEqual(await onPhoneOf(round.ali));
  expect(sheets[1].stops[0]).toMatchObject({
    ...{ leg: "pickup", time: "09:00-12:00", phone: middle.customer_phone, amountFils: 0 },
    address: { street: "Villa 20" },
  });
  expect(unassigned).toBe(1);
  expect((await sheetsOf(round, `date=2027-01-12&technician=${round.bilal.id}`)).sheets).toEqual([sheets[1]]);
});

test("a delivery has its bags and what is owed, and one that is not ready waits apart", async () => {
  const round = await morningRound();
  const [clean, dirty, cancelled] = round.stops;
  await round.act(cancelled, { action: "cancel", note: "Away" });
  round.at("09:30");
  await round.advance(clean, "pickup_started");
  await round.act(clean, { action: "complete_pickup", bagCount: 3 });
  const { total_amount: total, delivery_date: day } = await round.advance(clean, "ready");
  await round.advance(dirty, "cleaning");
  for (const order of [clean, dirty]) await round.give(order, "delivery");
  round.clock.set(`${day} 08:00`);

  const { sheets } = await sheetsOf(round);

  expect(sheets).toMatchObject([
    {
      stops: [{ reference: clean.ref_no, bags: 3, amountFils: Math.round(total * 100), paysByCard: false }],
      waiting: [{ reference: dirty.ref_no, waitsFor: "not_ready", expectedAt: null }],
    },
  ]);
});

test("a past day is refused, and another laundry gets none of our sheets", async () => {
  const round = await morningRound();
  const theirs = await createLaundry();

  expect((await round.owner.get("/api/run-sheets?date=2027-01-10")).code).toBe("invalid");
  expect((await theirs.owner.get(`/api/run-sheets?technician=${round.ali.id}`)).status).toBe(404);
  expect((await sheetsOf(theirs, "date=2027-01-12")).sheets).toEqual([]);
});

test("a saved card's order is marked, and left out of what the driver should bring back", async () => {
  const { laundry, book } = await createCardLaundry();
  const ali = await laundry.hire("technician");
  const address = { street: "Villa 7", area: "Deira" };
  const orders = [await book(testCards.good, { address }), await book(undefined, { address })];
  for (const order of orders) await laundry.advance(order, "out_for_delivery", ali);

  const [sheet] = (await sheetsOf(laundry, `date=${orders[0].delivery_date}`)).sheets;

  expect(sheet.stops.map(({ paysByCard }) => paysByCard)).toEqual([true, false]);
  expect(sheetTotalFils(sheet)).toBe(6900);
});
