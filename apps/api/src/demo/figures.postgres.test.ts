import { afterAll, expect, test } from "vitest";
import { complaints } from "../care/complaints/tables.ts";
import { ratings } from "../care/ratings/tables.ts";
import { invoiceShares, invoices } from "../money/invoices/tables.ts";
import { allocations, payments } from "../money/payments/tables.ts";
import { legs, orderEvents } from "../orders/records/tables.ts";
import { dataOf } from "../testing/client.ts";
import { openDemo } from "../testing/demo.ts";

// A 31st after a month of 31 days is the furthest that a whole month can lie.
const { db, owner, close } = await openDemo("2027-01-31 14:30");
afterAll(close);

// From here on nothing of the product's is used: only its raw rows, and the definitions in the docs.
const [events, stops, rated, complained, documents, shares, ledger, allocated] = await Promise.all(
  [orderEvents, legs, ratings, complaints, invoices, invoiceShares, payments, allocations].map((table) =>
    db.select().from(table),
  ),
);
const billed = shares.map((share) => ({ ...documents.find(({ id }) => id === share.invoiceId), ...share }));
const paidInOldSystem = allocated.filter(({ paymentId }) =>
  ledger.some(({ id, method }) => id === paymentId && method === "opening_balance"),
);
const dayOf = (at) => new Date(+at + 4 * 3_600_000).toISOString().slice(0, 10);
const weekOf = (at) => Math.floor((+at + 4 * 3_600_000 + 3 * 86_400_000) / (7 * 86_400_000));
const atMinute = ({ date }, minute) => +new Date(`${date}T00:00+04:00`) + minute * 60_000;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const groups = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));

const unaccepted = ["new", "quote_required", "quote_sent"];

const orders = groups(events, (event) => event.orderId).map((unsorted) => {
  const history = unsorted.toSorted((a, b) => a.id - b.id);
  const own = (rows) => rows.filter((row) => row.orderId === history[0].orderId);
  const attempts = own(stops).map((stop) => ({
    ...stop,
    byDriver: history.some(({ at, actorId }) => +at === +stop.finishedAt && actorId === stop.technicianId),
    afterFailure: own(stops).some(
      ({ kind, attempt, outcome }) =>
        kind === stop.kind && attempt === stop.attempt - 1 && outcome === "failed",
    ),
  }));
  const { toStage } = history.at(-1);
  return {
    booking: history[0],
    acceptance: history.find(
      (event) => unaccepted.includes(event.fromStage) && event.toStage === "confirmed",
    ),
    cancelled: toStage === "cancelled",
    confirmed: ["delivered", "completed"].includes(toStage),
    handover: attempts.find(({ kind, outcome }) => kind === "delivery" && outcome === "completed"),
    attempts,
    stops: attempts.filter(({ current }) => current),
    rating: own(rated)[0],
    revenueFils:
      sum(own(paidInOldSystem).map(({ amountFils }) => amountFils)) +
      sum(
        own(billed).map(
          ({ kind, totalFils, tipFils }) => (kind === "credit_note" ? -1 : 1) * (totalFils - tipFils),
        ),
      ),
    complained: own(complained).some(({ status }) => status !== "dismissed"),
  };
});
const assignedInTime = (stop) => stop.assignedAt && +stop.assignedAt <= atMinute(stop, stop.startMinute);
const isFinished = ({ outcome }) => outcome === "completed" || outcome === "failed";

test("the demo holds 500 orders, and some from every day of last month", () => {
  const days = new Set(orders.map(({ booking }) => dayOf(booking.at)));

  expect(orders.length).toBeGreaterThanOrEqual(500);
  expect([...days].filter((day) => day.startsWith("2026-12"))).toHaveLength(31);
});

test("December's overview is what its raw history adds up to", async () => {
  const inDecember = (at) => at && dayOf(at).startsWith("2026-12");
  const delivered = orders.filter(({ handover }) => inDecember(handover?.finishedAt));
  const ended = orders.flatMap((order) => order.attempts).filter(({ finishedAt }) => inDecember(finishedAt));
  const finished = ended.filter(isFinished);
  const due = ended.filter(
    (stop) => !stop.carriedOver && (isFinished(stop) || +stop.finishedAt >= atMinute(stop, stop.startMinute)),
  );
  const withStars = (stars) =>
    orders.filter(({ rating }) => rating?.stars === stars && inDecember(rating.createdAt)).length;

  const { totals } = (await dataOf(owner.get("/api/overview?from=2026-12-01&to=2026-12-31"))).current;

  expect(totals.delivered).toBeGreaterThan(180);
  expect(totals).toEqual({
    received: orders.filter(({ booking }) => booking.event !== "carry_over" && inDecember(booking.at)).length,
    accepted: orders.filter(({ acceptance }) => inDecember(acceptance?.at)).length,
    delivered: delivered.length,
    revenueFils: sum(delivered.map(({ revenueFils }) => revenueFils)),
    complained: delivered.filter((order) => order.complained).length,
    uncomplained: delivered.filter((order) => !order.complained).length,
    collected: delivered.filter(({ handover }) => handover.mode === "counter").length,
    closed_by_office: delivered.filter(({ handover }) => !handover.byDriver).length,
    stops_due: due.length,
    assigned_late: due.filter((stop) => !assignedInTime(stop)).length,
    stops_finished: finished.length,
    recorded_by_office: finished.filter((stop) => !stop.byDriver).length,
    ...Object.fromEntries([1, 2, 3, 4, 5].map((stars) => [`rated_${stars}`, withStars(stars)])),
  });
});

const isAfterSlot = (stop) => +(stop.arrivedAt ?? stop.finishedAt) > atMinute(stop, stop.endMinute);
const wasOnTime = (stop) => stop.outcome === "completed" && !isAfterSlot(stop);

/** Moving a stop whose slot has passed does not erase its lateness, unless it only waited there after a failure. */
const isLate = (stop) =>
  stop.outcome &&
  !stop.carriedOver &&
  !(stop.outcome === "rescheduled" && stop.afterFailure) &&
  isAfterSlot(stop);

function standingOf(id) {
  const driven = (order) => order.stops.filter(({ technicianId }) => technicianId === id);
  const accepted = orders.filter(({ acceptance, cancelled }) => acceptance?.actorId === id && !cancelled);
  const jobs = orders.filter(
    (order) => order.confirmed && (accepted.includes(order) || driven(order).length > 0),
  );
  const onTime = orders
    .flatMap((order) =>
      groups(
        order.attempts.filter(({ technicianId }) => technicianId === id),
        ({ kind }) => kind,
      ),
    )
    .filter((tries) => tries.some(wasOnTime) && !tries.some(isLate));
  const opinions = jobs.flatMap(({ rating }) => rating ?? []);
  const fiveStars = opinions.filter(({ stars }) => stars === 5);
  const flawless = (job) =>
    (driven(job).length > 0 ? driven(job) : job.stops).every((stop) => assignedInTime(stop) && stop.byDriver);
  const quests =
    15 * groups(accepted, ({ acceptance }) => dayOf(acceptance.at)).filter((day) => day.length >= 3).length +
    50 * groups(fiveStars, ({ createdAt }) => weekOf(createdAt)).filter((week) => week.length >= 5).length +
    200 *
      groups(jobs, ({ handover }) => dayOf(handover.finishedAt).slice(0, 7)).filter(
        (month) => month.length >= 10 && month.every(flawless),
      ).length;
  return {
    points: 5 * accepted.length + 20 * jobs.length + 10 * fiveStars.length + 5 * onTime.length + quests,
    bookings: jobs.length,
    rating: sum(opinions.map(({ stars }) => stars)) / opinions.length,
  };
}

test("the leaderboard is what the raw history adds up to", async () => {
  const leaders = await dataOf(owner.get("/api/leaderboard"));

  expect(leaders).toHaveLength(7);
  expect(leaders).toMatchObject(leaders.map(({ userId }) => standingOf(userId)));
});
