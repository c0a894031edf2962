import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { morningRound } from "../../testing/morning-round.ts";
import { shift } from "../../testing/planning.ts";

const nothing = { expectedAt: null, runsLate: false, stopsBefore: null, van: null };
const countsOf = async ({ stops, tracking }) =>
  (await Promise.all(stops.map(tracking))).map(({ stopsBefore }) => stopsBefore);

describe("the stops before a customer", () => {
  test("are counted only on the day, and fall as the driver goes", async () => {
    const round = await morningRound();
    const { stops, at, advance, tracking } = round;
    expect(await tracking(stops[1])).toMatchObject({ ...nothing, expectedAt: "2027-01-12T05:34:00.000Z" });

    at("08:00");
    expect(await countsOf(round)).toEqual([0, 1, 2]);

    at("09:10");
    await advance(stops[0], "picked_up");
    expect(await countsOf(round)).toEqual([null, 0, 1]);
  });

  test("are not counted on an unplanned route until its van sets out", async () => {
    const round = await morningRound({ planned: false });
    round.at("08:30");
    expect(await round.tracking(round.stops[1])).toMatchObject(nothing);

    await round.advance(round.stops[0], "pickup_started");

    expect(await countsOf(round)).toEqual([0, 1, 2]);
    expect((await round.tracking(round.stops[1])).expectedAt).toBe("2027-01-12T05:31:00.000Z");
  });

  test.each(["fail_pickup", "cancel"])("are not counted after %s", async (action) => {
    const round = await morningRound();
    round.at("08:30");

    await round.act(round.stops[0], { action, note: "Nobody home" });

    expect(await round.tracking(round.stops[0])).toMatchObject(nothing);
    expect(await countsOf(round)).toEqual([null, 0, 1]);
  });

  test("a customer is told when they will be reached after their slot, and never by a time that rounds into it", async () => {
    const { stops, at, tracking } = await morningRound();
    at("11:00");

    expect(await tracking(stops[0])).toMatchObject({ runsLate: false });
    expect(await tracking(stops[1])).toMatchObject({
      runsLate: true,
      expectedAt: "2027-01-12T08:05:00.000Z",
    });
  });
});

describe("the van", () => {
  /** The first stop ended at 09:10, and Ali set off for the second in the same minute. */
  async function onToTheSecond() {
    const round = await morningRound();
    round.at("09:10");
    await round.advance(round.stops[0], "picked_up");
    await round.advance(round.stops[1], "pickup_started");
    return { ...round, van: async () => (await round.tracking(round.stops[1])).van };
  }

  test("is shown to the next customer alone, who learns nothing of the others", async () => {
    const { stops, at, seenAt, tracking } = await onToTheSecond();
    at("09:20");
    await seenAt(15);
    at("09:22");

    const [done, next, later] = await Promise.all(stops.map(tracking));

    expect(next.van).toEqual({ location: { lat: 25.25, lng: 55.2 }, ageMs: 120_000 });
    expect([done.van, later.van]).toEqual([null, null]);
    for (const other of [stops[0], stops[2]]) {
      for (const secret of [other.id, other.ref_no, other.address.street])
        expect(JSON.stringify(next)).not.toContain(secret);
    }
  });

  test("is withheld once its position is over five minutes old, or if it is vague", async () => {
    const { at, seenAt, van } = await onToTheSecond();
    at("09:20");
    await seenAt(15);

    at("09:25");
    expect(await van()).not.toBeNull();
    at("09:26");
    expect(await van()).toBeNull();
    await seenAt(15, { accuracyMetres: 900 });
    expect(await van()).toBeNull();
  });

  test("is withheld from the moment that the driver's shift ends", async () => {
    const { ali, configure, at, seenAt, van } = await onToTheSecond();
    await configure({ shifts: { [ali.id]: shift({ starts: "08:00", ends: "09:30" }) } });
    at("09:29");
    await seenAt(15);
    expect(await van()).not.toBeNull();

    at("09:30");

    expect(await van()).toBeNull();
  });

  test("is withheld until it has left the last customer's door, though another order is cancelled meanwhile", async () => {
    const { stops, act, at, seenAt, van } = await onToTheSecond();
    at("09:12");
    await act(stops[2], { action: "cancel", note: "Away" });

    at("09:15");
    await seenAt(10.1);
    expect(await van()).toBeNull();

    at("09:16");
    await seenAt(10.5);
    expect(await van()).not.toBeNull();
  });

  test("is withheld until the driver sets off, and is never shown where it was before that", async () => {
    const { stops, at, seenAt, advance, tracking } = await morningRound();
    at("08:40");
    await seenAt(2);
    expect(await tracking(stops[0])).toMatchObject({ stopsBefore: 0, van: null });

    at("08:41");
    await advance(stops[0], "pickup_started");
    expect((await tracking(stops[0])).van).toBeNull();

    await seenAt(3);
    expect((await tracking(stops[0])).van).not.toBeNull();
  });

  test("is withheld while the driver has another stop under way", async () => {
    const { stops, at, advance, seenAt, tracking } = await onToTheSecond();
    await advance(stops[2], "pickup_started");
    at("09:20");
    await seenAt(15);

    expect(await tracking(stops[1])).toMatchObject({ stopsBefore: 0, van: null });
  });

  /** Ali leaves at 07:00 with two deliveries, both for 10:00. */
  async function twoDeliveries() {
    const round = await morningRound();
    const [first, second, third] = round.stops;
    await round.act(third, { action: "cancel", note: "Away" });
    round.at("09:30");
    for (const order of [first, second]) {
      await round.advance(order, "cleaning");
      const deliveryDetails = { date: "2027-01-14", time: "10:00-12:00" };
      await round.act(order, { action: "reschedule", deliveryDetails, override: true, note: "Agreed" });
      await round.give(order, "delivery");
    }
    const at = (time) => round.clock.set(`2027-01-14 ${time}`);
    at("07:00");
    await round.advance(first, "out_for_delivery");
    await round.arrange([[first]], "2027-01-14");

    async function tap(order, deed) {
      const now = +round.clock.now();
      const { attempt } = (await dataOf(round.ali.get("/api/stops"))).stops.find(
        ({ orderId }) => orderId === order.id,
      );
      const stop = { orderId: order.id, leg: "delivery", attempt };
      const sent = { id: randomUUID(), technicianId: round.ali.id, tappedAt: now, sentAt: now };
      expect(await dataOf(round.ali.post("/api/taps", { ...stop, ...sent, deed }))).toMatchObject({
        result: "applied",
      });
    }
    return { ...round, first, second, at, tap };
  }

  test("is withheld hours ahead of a delivery's slot, and unready laundry has no place in the queue", async () => {
    const { first, second, at, seenAt, tracking } = await twoDeliveries();
    at("08:59");
    await seenAt(2);
    expect(await tracking(first)).toMatchObject({ stopsBefore: 0, van: null });
    expect(await tracking(second)).toMatchObject(nothing);

    at("09:00");
    expect((await tracking(first)).van).not.toBeNull();
  });

  test("is withheld at the door of a delivery that is made out of turn, with no tap on Arrived", async () => {
    const { first, second, at, advance, seenAt, tracking } = await twoDeliveries();
    await advance(second, "out_for_delivery");
    at("10:00");
    await seenAt(20.05);
    expect(await tracking(first)).toMatchObject({ stopsBefore: 0, van: null });

    at("10:03");
    await seenAt(19);
    expect((await tracking(first)).van).not.toBeNull();
  });

  test("is shown to nobody at a door, nor afterwards where it was before that stop ended", async () => {
    const { first, second, at, tap, act, advance, seenAt, tracking } = await twoDeliveries();
    await advance(second, "out_for_delivery");
    at("10:00");
    await tap(first, { kind: "arrive" });
    await seenAt(11);
    expect(await tracking(first)).toMatchObject(nothing);
    expect(await tracking(second)).toMatchObject({ stopsBefore: 1, van: null });

    at("10:02");
    await act(first, "mark_delivered");
    expect(await tracking(second)).toMatchObject({ stopsBefore: 0, van: null });

    at("10:04");
    await seenAt(12);
    expect((await tracking(second)).van).not.toBeNull();
  });
});
