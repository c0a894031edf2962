import { defaultPriceList } from "@hamper/domain/billing/default-billing";
import { defaultSettings } from "@hamper/domain/partners/settings";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { expect, onTestFinished, test } from "vitest";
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
    const prices = {
      services,
      priceList: defaultPriceList,
      deliveryFeeFils,
      minimumOrderFils,
      expressPercent,
    };
    expect(await read("/api/settings")).toMatchObject(prices);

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
