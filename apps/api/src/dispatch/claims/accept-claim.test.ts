import { expect, test } from "vitest";
import { aliWithADelivery, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";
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
