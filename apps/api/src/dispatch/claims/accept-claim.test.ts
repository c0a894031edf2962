import { expect, test } from "vitest";
import { aliWithADelivery, claimsIn, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { ledgerOf, standingOf } from "../../testing/scores.ts";

/** All that anyone is shown of the delivery. */
async function everything({ laundry, order, ali, omar, cashUp, stops }) {
  const { stage, flags, delivery_date, delivery_time, delivery_leg, total_amount, balance_due } =
    await laundry.read(order);
  const { invoices } = await dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`));
  const withdrawn = invoices.filter(({ number }) => number.startsWith("CN"));
  const sum = (documents) => documents.reduce((fils, { totalFils }) => fils + totalFils, 0);
  const scores = (person) =>
    standingOf(person).then(({ currentPoints, kpiStats }) => [currentPoints, kpiStats]);
  const overview = await dataOf(laundry.owner.get("/api/overview?from=2027-01-13&to=2027-01-13"));
  return {
    ...{ stage, flags, delivery_date, delivery_time, total_amount, balance_due },
    leg: { ...delivery_leg, technician: delivery_leg.technician?.name },
    invoicedFils: sum(invoices) - 2 * sum(withdrawn),
    cashUp: await cashUp(),
    scores: [await scores(ali), await scores(omar), await scores(laundry.owner)],
    figures: overview.current.totals,
    omarsStops: (await stops(omar)).map(({ state }) => state),
  };
}

const mark = async ({ laundry, order }) => {
  await laundry.act(order, "dispatch_delivery");
  await laundry.act(order, "mark_delivered");
};
const meanwhile = {
  reassigned: (road) => road.giveTo(road.omar),
  moved: (road) => road.moveTo("2027-01-15", "10:00-11:00", { askedBy: "customer", express: false }),
  cancelled: ({ laundry, order }) => laundry.act(order, { action: "cancel", note: "No word" }),
  "marked it": mark,
  "reassigned and marked it": (road) => road.giveTo(road.omar).then(() => mark(road)),
  "failed, moved and reassigned it": async (road) => {
    await road.laundry.act(road.order, { action: "fail_delivery", note: "No word" });
    await road.moveTo("2027-01-13", "18:00-19:00");
    await road.giveTo(road.omar);
  },
};

test.each(Object.keys(meanwhile))(
  "when the office has %s, accepting is as if the taps had come on time, and can be taken back",
  async (what) => {
    const [onTime, road] = [await aliWithADelivery(), await aliWithADelivery()];
    await onTime.sendAll(onTime.offline("start", "arrive", delivered(10_350)));
    const taps = road.offline("start", "arrive", delivered(10_350));
    for (const { laundry } of [onTime, road]) laundry.clock.set("2027-01-13 11:30");
    await meanwhile[what](road);
    await road.sendAll(taps);
    const before = await everything(road);

    expect(await road.claims()).toMatchObject([
      { technicianName: "Ali", obstacle: null, payments: [{ amountFils: 10_350, recorded: true }] },
    ]);
    const { eventId } = await road.acceptFirst();
    expect(await everything(road)).toEqual(await everything(onTime));
    expect(await road.claims()).toEqual([]);

    await road.laundry.act(road.order, { action: "take_back", eventId });
    expect(await everything(road)).toEqual(before);
    expect(await road.claims()).toHaveLength(1);

    await road.acceptFirst();
    for (const { laundry, order } of [onTime, road]) await laundry.act(order, "confirm_delivery");
    const end = await everything(road);
    expect(end).toEqual(await everything(onTime));
    expect(end).toMatchObject({
      stage: "completed",
      flags: [],
      invoicedFils: 10_350,
      cashUp: [["Ali", 10_350]],
    });
    expect(await ledgerOf(road.ali)).toContain("on_time_delivery 5");
  },
);

test("a run of taps is one claim, which says what accepting would do, and two clerks accept it once", async () => {
  const road = await aliWithADelivery();
  const { laundry, order, offline, sendAll, claims, decide, stops, omar } = road;
  const taps = offline("start", "arrive", delivered(10_350, { note: "With the porter" }));
  await road.giveTo(omar);
  await sendAll([...taps, ...taps]);

  const [claim, ...others] = await claims();
  expect(others).toEqual([]);
  expect(claim).toMatchObject({
    cause: "reassigned",
    steps: [
      { kind: "start" },
      { kind: "arrive" },
      { at: "2027-01-13T06:35:00.000Z", bagCount: 2, note: "With the porter" },
    ],
    effect: { stage: "pending_confirmation", takenFrom: "Omar", revives: false, totalFils: null },
  });
  expect(await stops(omar)).toMatchObject([{ state: "assigned", claimed: true }]);

  const clerk = await laundry.hire("coordinator");
  const [one, other] = await Promise.all([
    decide(claim, "accept"),
    decide(claim, "accept", undefined, clerk),
  ]);
  expect(one.data).toEqual(other.data);
  expect((await laundry.history(order)).filter(({ event }) => event === "accept_claim")).toHaveLength(1);
  expect(await decide(claim, "set-aside", { note: "No", moneyTaken: true })).toMatchObject({ status: 409 });
  expect((await dataOf(road.ali.get("/api/stops"))).claims).toMatchObject([
    { status: "accepted", reference: order.ref_no },
  ]);
  expect((await dataOf(omar.get("/api/stops"))).claims).toEqual([]);
});

test("a delivery that the office marked the next day is invoiced again, as of the day when it was made", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered());
  road.laundry.clock.set("2027-01-14 09:00");
  await mark(road);
  await road.sendAll(taps);
  await road.acceptFirst();

  const invoice = await dataOf(road.laundry.owner.get("/api/invoices/RCT-000002"));
  expect(invoice).toMatchObject({ suppliedOn: "2027-01-13", totalFils: 10_350 });
});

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
  const finished = async () => (await everything(road)).figures.stops_finished;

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
