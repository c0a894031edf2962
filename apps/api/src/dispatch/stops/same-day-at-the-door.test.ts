import { amountToCollectFils } from "@hamper/domain/stops/stop";
import { expect, test } from "vitest";
import { claimsIn, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";

/** AED 69, and 138 for the same day. Ali collects it on the 12th, and is due back by 20:00. */
async function dueTonight() {
  const road = await aliOnTheRoad({ settings: { sameDay: { hours: 6, percent: 100 } } });
  const { laundry, order, ali, press, stops } = road;
  const deliveryDetails = { date: "2027-01-12", time: "19:00-20:00" };
  await laundry.act(order, { action: "reschedule", deliveryDetails, sameDay: true, note: "Phoned" });
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: ali.id });
  const morning = await stops();
  await press("arrive");
  await press({ kind: "complete", bagCount: 2 });
  await laundry.advance(order, "ready");
  const stop = (await stops()).find(({ leg }) => leg === "delivery");
  const documents = async () =>
    (await dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`))).invoices.map(
      ({ totalFils }) => totalFils,
    );
  return { ...road, morning, stop, documents, delivery: { leg: "delivery", attempt: stop.attempt } };
}

test("the phone has both stops of the day, marked, and the delivery waits for the laundry", async () => {
  const { morning, stop } = await dueTonight();

  expect(morning).toMatchObject([
    { leg: "pickup", sameDay: true },
    { leg: "delivery", sameDay: true, state: "not_ready" },
  ]);
  expect(stop.state).toBe("assigned");
});

test.each([
  ["2027-01-12 19:30", 13_800],
  ["2027-01-13 10:00", 10_350],
  ["2027-01-14 10:00", 6900],
])("at %s a phone with no signal asks for %i fils, which is the invoice", async (time, fils) => {
  const { laundry, order, press, stop, delivery, documents } = await dueTonight();
  laundry.clock.set(time);

  expect(amountToCollectFils(stop, laundry.clock.now())).toBe(fils);
  await press("arrive", delivery);
  await press(delivered(fils), delivery);

  expect(await laundry.act(order, "confirm_delivery")).toMatchObject({
    stage: "completed",
    balance_due: 0,
    flags: [],
  });
  expect(await documents()).toEqual([fils]);
});

const afterTheSlot = { after: "2027-01-12T16:00:00.000Z", amountFils: 10_350 };
const afterTheNextDay = { after: "2027-01-13T20:00:00.000Z", amountFils: 6900 };

test.each([
  ["2027-01-12 19:30", 13_800, [afterTheSlot, afterTheNextDay]],
  ["2027-01-13 10:00", 10_350, [afterTheNextDay]],
  ["2027-01-14 10:00", 6900, []],
])("at %s a run sheet asks for %i fils, and says what is due later", async (time, amountFils, ifLate) => {
  const { laundry } = await dueTonight();
  laundry.clock.set(time);

  const [sheet] = (await dataOf(laundry.owner.get("/api/run-sheets"))).sheets;

  expect(sheet.stops).toMatchObject([{ amountFils, ifLate }]);
});

test("a run sheet keeps the full amount for a door that was reached on time", async () => {
  const { laundry, press, delivery } = await dueTonight();
  laundry.clock.set("2027-01-12 19:55");
  await press("arrive", delivery);
  laundry.clock.set("2027-01-12 20:05");

  const [sheet] = (await dataOf(laundry.owner.get("/api/run-sheets"))).sheets;

  expect(sheet.stops).toMatchObject([{ amountFils: 13_800, ifLate: [] }]);
});

test("a claim that shows the delivery was on time puts same day back and replaces the invoice, until it is taken back", async () => {
  const { laundry, order, tap, send, delivery, documents } = await dueTonight();
  laundry.clock.set("2027-01-12 19:30");
  const offline = [tap("arrive", delivery), tap(delivered(13_800), delivery)];
  laundry.clock.set("2027-01-12 22:00");
  expect(await laundry.advance(order, "pending_confirmation")).toMatchObject({
    express: true,
    total_amount: 103.5,
  });
  for (const saved of offline) await dataOf(send(saved));

  const { eventId } = await claimsIn(laundry).acceptFirst();

  expect(await laundry.read(order)).toMatchObject({
    same_day: true,
    express: false,
    total_amount: 138,
    balance_due: 0,
  });
  expect(await documents()).toEqual([10_350, 10_350, 13_800]);

  const back = await laundry.act(order, { action: "take_back", eventId, note: "Another customer's" });
  expect(back).toMatchObject({ same_day: false, express: true, total_amount: 103.5 });
});

test("the planner leaves a same-day delivery off the morning's load", async () => {
  const { laundry, ali } = await dueTonight();
  const [pickupDetails, deliveryDetails] = ["09:00-10:00", "18:00-19:00"].map((time) => ({
    date: "2027-01-14",
    time,
  }));
  const order = await laundry.advance(
    await laundry.book({ pickupDetails, deliveryDetails }),
    "confirmed",
    ali,
  );

  const { day } = await dataOf(laundry.owner.get("/api/planner/day?date=2027-01-14"));

  expect(day.stops.filter(({ orderId }) => orderId === order.id)).toMatchObject([
    { leg: "pickup", sameDay: true, obstacle: null },
    { leg: "delivery", sameDay: true, obstacle: "not_ready" },
  ]);
});
