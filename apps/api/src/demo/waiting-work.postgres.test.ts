import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { expect, onTestFinished, test } from "vitest";
import { loadedBags, vanPositions } from "../dispatch/vans/tables.ts";
import { orderEvents } from "../orders/records/tables.ts";
import { dataOf } from "../testing/client.ts";
import { openDemo } from "../testing/demo.ts";

const stages =
  "new quote_required quote_sent confirmed pickup_dispatched picked_up cleaning ready out_for_delivery pending_confirmation delivered cancelled";

test.each(["2027-01-01 00:01", "2027-03-06 08:30", "2027-07-18 23:55"])(
  "at %s there is work on every screen, and nothing has happened in the future",
  async (at) => {
    const { db, now, owner, driver, close } = await openDemo(at, { days: 6 });
    onTestFinished(close);
    const read = (path) => dataOf(owner.get(path));
    const today = dubaiDate(now());

    const orders = await read("/api/orders?limit=500");
    expect(orders.map(({ stage }) => stage)).toEqual(expect.arrayContaining(stages.split(" ")));
    expect(orders.map(({ frequency }) => frequency)).toContain("weekly");
    const { counts } = await read("/api/boards/today");
    expect(counts.pending + counts.assigned + counts.in_progress).toBeGreaterThan(10);

    const ahead = (await dataOf(driver.get("/api/stops"))).stops.filter(({ state }) => state === "assigned");
    expect(ahead.map(({ date }) => date)).toContain(today);
    expect(ahead.filter(({ date }) => date === addDays(today, 1)).length).toBeGreaterThan(1);

    expect((await read(`/api/planner/day?date=${addDays(today, 1)}`)).changes).toMatchObject([
      { summary: { name: "Bilal Hossain" } },
    ]);
    expect(await db.$count(loadedBags)).toBeGreaterThan(1);
    // Just after midnight nobody is on shift.
    expect((await db.$count(vanPositions)) > 0).toBe(!at.endsWith("00:01"));

    expect((await read("/api/complaints/counts")).open).toBeGreaterThan(2);
    expect((await read("/api/chats?only=unread")).length).toBeGreaterThan(2);
    expect(await read("/api/support-tickets")).toHaveLength(1);
    expect((await read("/api/notifications")).map(({ kind }) => kind)).toContain("new_booking");
    expect((await read("/api/system-status")).work.filter(({ failed }) => failed > 0)).toHaveLength(1);

    const documents = await read("/api/invoices");
    expect(documents.map(({ advance }) => advance)).toContain(true);
    expect(documents.map(({ kind }) => kind)).toContain("credit_note");
    const { owed } = await read("/api/trial-balance");
    expect(Math.min(owed.unpaidFils, owed.refundsDueFils)).toBeGreaterThan(0);
    const { services, deliveryFeeFils, minimumOrderFils, expressPercent } = defaultSettings;
    const settings = await read("/api/settings");
    expect(settings).toMatchObject({ services, deliveryFeeFils, minimumOrderFils, expressPercent });
    expect(settings.priceList).toEqual(
      expect.arrayContaining(
        defaultPriceList.map(({ id, priceFils }) => expect.objectContaining({ id, priceFils })),
      ),
    );
    await expectRealLaundry(read, settings, orders);

    const events = await db.select().from(orderEvents);
    expect(events.map(({ details }) => details.express)).toContain("waived");
    const historyWith = (test) => read(`/api/orders/${events.findLast(test).orderId}/history`);
    expect((await historyWith(({ event }) => event === "take_back")).slice(-3)).toMatchObject([
      { event: "cancel" },
      { event: "take_back", to_stage: "confirmed" },
      { event: "edit", changes: [{ field: "comments", to: "Please ring twice, the bell is faint." }] },
    ]);
    const { details } = (await historyWith(({ event }) => event === "correct_entry")).at(-1);
    expect(details.amountFils).toBe(10 * details.mistake.amountFils);
    expect(await read("/api/claims")).toMatchObject([
      { cause: "reassigned", effect: { stage: "picked_up" } },
    ]);

    const latest = Math.max(...events.map((event) => +event.at));
    expect(now() - latest).toBeGreaterThanOrEqual(0);
    expect(now() - latest).toBeLessThan(10 * 60_000);
  },
);

async function expectRealLaundry(read, { priceList, specialHours, zones }, orders) {
  const distinct = (values) => new Set(values).size;
  expect(distinct(priceList.map(({ category }) => category))).toBe(7);
  expect((await read("/api/rate-uses")).length).toBeGreaterThan(10);
  expect(orders.flatMap(({ lines }) => lines)).toContainEqual(
    expect.objectContaining({ name: "Carpet", unit: "m2", quantity: 7.5, amount: 187.5 }),
  );

  for (const rate of ["minimumOrderFils", "deliveryFeeFils", "freeDeliveryAboveFils"])
    expect(distinct(zones.map((zone) => zone[rate]))).toBe(3);
  expect(distinct(orders.flatMap(({ zone }) => zone?.id ?? []))).toBe(3);

  const sameDay = orders.filter((order) => order.pickup_date === order.delivery_date);
  expect(sameDay.map(({ stage }) => stage)).toEqual(
    expect.arrayContaining(["new", "confirmed", "delivered"]),
  );
  expect(specialHours).toMatchObject([{ name: "Ramadan", from: expect.stringMatching(/^202[78]-0[12]-/) }]);
  expect(await read("/api/settings/clashes")).toEqual([]);
  expect((await read("/api/terms")).liability).toMatchObject({
    text: expect.stringContaining("48 hours"),
    textAr: expect.stringContaining("48 ساعة"),
  });

  const stagesOf = (test) => orders.filter(test).map(({ stage }) => stage);
  expect(stagesOf((order) => order.counted_by_customer)).toEqual(
    expect.arrayContaining(["confirmed", "picked_up"]),
  );
  const carried = stagesOf(({ source }) => source === "carried_over");
  expect([carried.length, carried.filter((stage) => stage === "ready").length]).toEqual([5, 2]);
}
