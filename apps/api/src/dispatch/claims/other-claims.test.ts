import { expect, test } from "vitest";
import { aliWithADelivery, claimsIn } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";

test("accepting a pickup keeps the work that the office has done since", async () => {
  const { laundry, order, tap, send } = await aliOnTheRoad();
  const collected = tap({ kind: "complete", bagCount: 3 });
  laundry.clock.set("2027-01-12 15:00");
  await laundry.advance(order, "ready");
  await send(collected);
  await claimsIn(laundry).acceptFirst();

  expect(await laundry.read(order)).toMatchObject({
    stage: "ready",
    flags: [],
    pickup_leg: { bag_count: 3, finished_at: "2027-01-12T06:05:00.000Z" },
  });
});

test("a failed visit is kept as one, and the slot that the office has since given stays", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", { kind: "fail", note: "Nobody answered" });
  await road.moveTo("2027-01-15", "10:00-11:00");
  await road.sendAll(taps);
  // The pickup is one.
  const finished = async () =>
    (await dataOf(road.laundry.owner.get("/api/overview"))).current.totals.stops_finished - 1;

  const { eventId } = await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({
    stage: "ready",
    delivery_date: "2027-01-15",
    flags: [],
  });
  expect(await finished()).toBe(1);

  await road.laundry.act(road.order, { action: "take_back", eventId });
  expect(await finished()).toBe(0);
});

test("accepting that a driver had set out gives them the stop back, and the other is no longer sent", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("start", "arrive");
  await road.giveTo(road.omar);
  await road.sendAll(taps);
  await road.acceptFirst();

  expect(await road.stops(road.omar)).toEqual([]);
  expect((await road.stops()).at(-1)).toMatchObject({ leg: "delivery", state: "arrived" });
});

test("an undo cannot be accepted once the laundry is being cleaned, and the claim says so", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  await press("start");
  const collected = await press({ kind: "complete", bagCount: 2 });
  const { eventId } = await laundry.owner.post(`/api/orders/${order.id}/actions`, {
    action: "start_cleaning",
  });
  await press({ kind: "undo", tapId: collected.id });
  const { claims, decide, acceptFirst } = claimsIn(laundry);

  const [claim] = await claims();
  expect(claim.obstacle).toMatch(/Take that back first/);
  expect(await decide(claim, "accept")).toMatchObject({ status: 409, error: claim.obstacle });

  await laundry.act(order, { action: "take_back", eventId });
  await acceptFirst();
  expect(await laundry.read(order)).toMatchObject({
    stage: "pickup_started",
    pickup_leg: { bag_count: null },
  });
});
