import { expect, test } from "vitest";
import { assign, readBoard } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

async function listings(laundry) {
  const found = {};
  for (const board of ["new", "planned", "delivery", "accepted"]) {
    const { rows, counts } = await readBoard(laundry, board);
    for (const { status } of rows) found[board] = status;
    expect(Object.keys(counts).filter((status) => counts[status] > 0)).toEqual(
      rows.map(({ status }) => status),
    );
  }
  return found;
}

const stops = async (laundry, query) =>
  (await readBoard(laundry, "today", query)).rows.map(({ order, leg, status, overdue }) => [
    order.ref_no,
    leg,
    status,
    overdue,
  ]);

test("an order moves across the screens as the life cycle says", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  expect(await listings(laundry)).toEqual({ new: "new" });
  await laundry.act(order, "request_quote");
  expect(await listings(laundry)).toEqual({ new: "quote_required" });
  await laundry.act(order, { action: "send_quote", amountFils: 12_000 });
  expect(await listings(laundry)).toEqual({ new: "quote_sent" });
  await laundry.act(order, "accept_quote");
  expect(await listings(laundry)).toEqual({ planned: "unassigned", accepted: "confirmed" });
  await assign(laundry, order, "pickup", await laundry.hire("technician"));
  expect(await listings(laundry)).toEqual({ planned: "planned", accepted: "confirmed" });

  for (const [stage, expected] of Object.entries({
    pickup_dispatched: { planned: "pending_progress", accepted: "confirmed" },
    pickup_started: { planned: "pending_progress", accepted: "in_progress" },
    picked_up: { planned: "picked_up", accepted: "in_progress" },
    cleaning: { planned: "picked_up", accepted: "in_progress" },
    ready: { delivery: "ready_for_delivery", accepted: "ready" },
    out_for_delivery: { delivery: "out_for_delivery", accepted: "ready" },
    pending_confirmation: { delivery: "pending_confirmation", accepted: "ready" },
    delivered: { delivery: "delivered" },
  })) {
    await laundry.advance(order, stage);
    expect(await listings(laundry), stage).toEqual(expected);
  }

  laundry.clock.advance({ days: 1 });
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "completed" }));
  expect(await listings(laundry)).toEqual({});
});

test("Today's Jobs lists overdue stops, then today's by time, then the finished", async () => {
  const laundry = await createLaundry();
  const book = async (date, time) =>
    laundry.advance(await laundry.book({ pickupDetails: { date, time } }), "confirmed");
  const evening = await book("2027-01-12", "18:00-19:00");
  const done = await book("2027-01-12", "09:00-10:00");
  const noon = await book("2027-01-12", "12:00-13:00");
  const missed = await book("2027-01-11", "20:00-21:00");
  await book("2027-01-13", "09:00-10:00");
  await laundry.act(await book("2027-01-12", "15:00-16:00"), { action: "cancel", note: "Travelling" });

  laundry.clock.set("2027-01-12 10:30");
  await laundry.advance(done, "picked_up");
  await laundry.advance(noon, "pickup_started");

  expect(await stops(laundry)).toEqual([
    [missed.ref_no, "pickup", "pending", true],
    [noon.ref_no, "pickup", "in_progress", false],
    [evening.ref_no, "pickup", "pending", false],
    [done.ref_no, "pickup", "completed", false],
  ]);
});

test("today turns at midnight in Dubai", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  laundry.clock.set("2027-01-11T19:59Z");
  expect(await stops(laundry)).toEqual([]);
  laundry.clock.set("2027-01-11T20:00Z");
  expect(await stops(laundry)).toEqual([[order.ref_no, "pickup", "pending", false]]);
});

test("a search or a technician narrows the rows and the counters, and a status only the rows", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  const noor = await laundry.book({ customerDetails: { firstName: "Noor" } });
  const sam = await laundry.book();
  await assign(laundry, sam, "pickup", ali);
  laundry.clock.advance({ days: 1 });

  const only = (order) => [{ order: { id: order.id } }];
  expect(await readBoard(laundry, "today", { q: "noor" })).toMatchObject({
    rows: only(noor),
    counts: { pending: 1, assigned: 0 },
  });
  expect(await readBoard(laundry, "today", { technician: ali.id })).toMatchObject({
    rows: only(sam),
    counts: { pending: 0, assigned: 1 },
  });
  expect(await readBoard(laundry, "today", { status: "assigned" })).toMatchObject({
    rows: only(sam),
    counts: { pending: 1, assigned: 1 },
    total: 1,
  });
});

test("another laundry sees none of our work, and a technician has no job screens", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  await ours.book();

  expect(await readBoard(theirs, "new")).toMatchObject({ rows: [], total: 0 });
  expect((await (await ours.hire("technician")).get("/api/boards/new")).status).toBe(403);
});

test("Schedule View counts each hour's stops against the limit, and lists them", async () => {
  const laundry = await createLaundry({ settings: { stopsPerHour: 2 } });
  const cancelled = await laundry.book();
  await laundry.act(cancelled, { action: "reject", note: "Out of area" });
  const kept = [await laundry.book(), await laundry.book()];

  const week = await dataOf(laundry.owner.get("/api/schedule"));

  const loads = week.hours.flatMap(({ hour, cells }) =>
    cells.filter(({ stops }) => stops > 0).map(({ date, stops }) => [date, hour, stops]),
  );
  expect(week.stopsPerHour).toBe(2);
  expect(loads.toSorted()).toEqual([
    ["2027-01-12", 10, 2],
    ["2027-01-14", 10, 1],
    ["2027-01-14", 9, 1],
  ]);
  const { rows } = await readBoard(laundry, "schedule", { date: "2027-01-12", hour: 10 });
  expect(rows.map(({ order }) => order.id)).toEqual(kept.map(({ id }) => id));
});
