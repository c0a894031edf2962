import { arrangeStops } from "@hamper/domain/stops/arrange-stops";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { createLaundry } from "../../testing/laundry.ts";

const twoBags = { kind: "complete", bagCount: 2 };

test("a technician sees only their own stops, for today and tomorrow", async () => {
  const { laundry, order, stops } = await aliOnTheRoad();

  expect(await stops()).toMatchObject([
    { reference: order.ref_no, leg: "pickup", state: "assigned", time: "10:00-11:00", amountFils: 6900 },
  ]);
  expect(await stops(await laundry.hire("technician"))).toEqual([]);

  laundry.clock.set("2027-01-13 08:00");
  expect((await stops()).map(({ state }) => state)).toEqual(["assigned", "not_ready"]);
});

test("a stop completed offline at 10:55 and sent twice at 11:20 is one event at 10:55", async () => {
  const { laundry, order, tap, send, press } = await aliOnTheRoad();
  await press("start");
  laundry.clock.set("2027-01-12 10:55");
  const completed = tap({ ...twoBags, note: "One is a duvet" });

  laundry.clock.set("2027-01-12 11:20");
  const answers = await Promise.all([send(completed), send(completed)]);

  expect(answers.map(({ data }) => data.result)).toEqual(["applied", "applied"]);
  expect((await laundry.history(order)).filter(({ event }) => event === "complete_pickup")).toMatchObject([
    { at: "2027-01-12T06:55:00.000Z", actor: { name: "Ali" }, note: "One is a duvet" },
  ]);
  expect((await laundry.read(order)).pickup_leg).toMatchObject({
    finished_at: "2027-01-12T06:55:00.000Z",
    bag_count: 2,
  });
});

test("a phone whose clock is three hours slow still gives the right time", async () => {
  const { laundry, order, tap, send } = await aliOnTheRoad();
  const slow = () => laundry.clock.now().getTime() - 3 * 3_600_000;
  const arrived = tap("arrive", { tappedAt: slow() });

  laundry.clock.advance({ minutes: 30 });
  await send({ ...arrived, sentAt: slow() });

  expect((await laundry.read(order)).pickup_leg.arrived_at).toBe("2027-01-12T06:05:00.000Z");
});

test("bags collected for an order that was cancelled meanwhile go to the office, once", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  await laundry.act(order, { action: "cancel", note: "Travelling" });

  await press("arrive");
  const answer = await press({ ...twoBags, note: "Left with the porter" });

  expect(answer).toMatchObject({ result: "conflict", reason: "The order had been cancelled" });
  expect(await laundry.read(order)).toMatchObject({
    stage: "cancelled",
    flags: ["items_to_return", "driver_conflict"],
  });
  expect((await laundry.history(order)).at(-1).note).toBe(
    "The driver recorded “Collected 2 bags”, which was not applied. The order had been cancelled.\nLeft with the porter",
  );
  const notifications = await dataOf(laundry.owner.get("/api/notifications"));
  expect(notifications.filter(({ kind }) => kind === "driver_conflict")).toHaveLength(1);
});

test.each([
  [
    "The stop had been given to someone else",
    (omar) => ({ action: "assign", leg: "pickup", technicianId: omar.id }),
  ],
  [
    "The stop had been moved to another time",
    () => ({ action: "reschedule", pickupDetails: { date: "Today", time: "15:00-16:00" }, note: "Asked" }),
  ],
])("a late tap moves nothing: %s", async (reason, change) => {
  const { laundry, order, press } = await aliOnTheRoad();
  await laundry.act(order, change(await laundry.hire("technician")));

  expect(await press("start")).toMatchObject({ result: "conflict", reason });
  expect(await laundry.read(order)).toMatchObject({ stage: "confirmed", flags: ["driver_conflict"] });
});

test("repeating what the office recorded is no conflict, and the bag count is kept", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  await laundry.advance(order, "picked_up");

  expect((await press("arrive")).result).toBe("redundant");
  expect((await press(twoBags)).result).toBe("redundant");

  expect((await laundry.read(order)).flags).toEqual([]);
  expect((await laundry.history(order)).at(-1).note).toBe("The driver also recorded “Collected 2 bags”.");
});

test("delivering another number of bags needs a reason", async () => {
  const { laundry, order, tap, send, press } = await aliOnTheRoad();
  await press("start");
  await press(twoBags);
  await laundry.advance(order, "out_for_delivery");
  const oneBag = { kind: "complete", bagCount: 1 };

  expect(await send(tap(oneBag, { leg: "delivery" }))).toMatchObject({ status: 400, field: "note" });
  expect((await laundry.read(order)).stage).toBe("out_for_delivery");

  await press({ ...oneBag, note: "Packed together" }, { leg: "delivery" });
  expect((await laundry.read(order)).flags).toEqual(["bag_count_differs"]);
});

test("nobody taps a stop that was never theirs, or sends another's taps", async () => {
  const { laundry, ali, order, tap, send } = await aliOnTheRoad();
  const omar = await laundry.hire("technician");
  const stranger = await (await createLaundry()).hire("technician");

  expect((await send(tap("start"), omar)).status).toBe(404);
  expect((await send(tap("start"), stranger)).status).toBe(404);
  expect((await send(tap("start", { technicianId: ali.id }), omar)).status).toBe(401);
  expect((await send(tap("start"), laundry.owner)).status).toBe(403);
  expect(await laundry.read(order)).toMatchObject({ stage: "confirmed", flags: [] });
});

test.each([
  { kind: "complete", bagCount: 0 },
  { kind: "complete", bagCount: 100 },
  { kind: "fail", note: " " },
  { kind: "cancel" },
])("%o is refused", async (action) => {
  const { tap, send } = await aliOnTheRoad();
  expect((await send(tap(action))).status).toBe(400);
});

test("a delivery that went out days early is today's stop for whoever takes it over", async () => {
  const { laundry, order, stops } = await aliOnTheRoad();
  const omar = await laundry.hire("technician");
  await laundry.advance(order, "out_for_delivery");
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: omar.id });

  expect(arrangeStops(await stops(omar), laundry.clock.now()).today).toMatchObject([
    { date: "2027-01-14", state: "assigned" },
  ]);
});

test.each(["pickup", "delivery"])("whoever takes over a started %s starts it afresh", async (leg) => {
  const { laundry, order, tap, send, press, stops } = await aliOnTheRoad();
  if (leg === "delivery")
    await laundry.advance(order, "ready").then(() => laundry.clock.set("2027-01-14 09:00"));
  await press("arrive", { leg });
  const omar = await laundry.hire("technician");
  await laundry.act(order, { action: "assign", leg, technicianId: omar.id });

  expect(await stops(omar)).toMatchObject([{ leg, state: "assigned", arrivedAt: null }]);
  expect((await dataOf(send(tap("start", { leg }), omar))).round.stops).toMatchObject([{ state: "started" }]);
});
