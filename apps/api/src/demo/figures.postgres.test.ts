import { afterAll, expect, test } from "vitest";
import { buildApp } from "../app.ts";
import { complaints } from "../care/complaints/tables.ts";
import { ratings } from "../care/ratings/tables.ts";
import { invoices } from "../money/invoices/tables.ts";
import { legs, orderEvents } from "../orders/records/tables.ts";
import { createClient, dataOf } from "../testing/client.ts";
import { freshInstallation } from "../testing/installation.ts";
import { fillDemo } from "./fill-demo.ts";

const base = await freshInstallation();
const installation = {
  ...base,
  config: { ...base.config, demo: true },
  now: () => new Date("2027-01-20T14:30+04:00"),
};
await fillDemo(installation);
afterAll(() => base.close());

const app = buildApp(installation);
const signIn = await createClient(app).post("/api/demo/sign-in", { role: "owner" });
const owner = createClient(app, { headers: { cookie: signIn.headers["set-cookie"][0].split(";")[0] } });

// From here on nothing of the product's is used: only its raw rows, and the definitions in the docs.
const [events, stops, rated, complained, billed] = await Promise.all(
  [orderEvents, legs, ratings, complaints, invoices].map((table) => base.db.select().from(table)),
);
const dayOf = (at) => new Date(+at + 4 * 3_600_000).toISOString().slice(0, 10);
const weekOf = (at) => Math.floor((+at + 4 * 3_600_000 + 3 * 86_400_000) / (7 * 86_400_000));
const atMinute = ({ date }, minute) => +new Date(`${date}T00:00+04:00`) + minute * 60_000;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const groups = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));

const orders = groups(events, (event) => event.orderId).map((history) => {
  const own = (rows) => rows.filter((row) => row.orderId === history[0].orderId);
  const find = (...names) => history.find(({ event }) => names.includes(event));
  return {
    booking: find("book"),
    acceptance: find("accept", "accept_quote"),
    cancelled: Boolean(find("cancel")),
    handover: find("mark_delivered"),
    confirmed: Boolean(find("confirm_delivery")),
    stops: own(stops).map((stop) => ({
      ...stop,
      end: find(stop.kind === "pickup" ? "complete_pickup" : "mark_delivered"),
    })),
    rating: own(rated)[0],
    invoice: own(billed)[0],
    complained: own(complained).some(({ status }) => status !== "dismissed"),
  };
});
const assignedInTime = (stop) => stop.assignedAt && +stop.assignedAt <= atMinute(stop, stop.startMinute);
const recordedByDriver = (stop) => stop.end.actorId === stop.technicianId;

test("December's overview is what its raw history adds up to", async () => {
  const inDecember = (at) => at && dayOf(at).startsWith("2026-12");
  const delivered = orders.filter(({ handover, confirmed }) => confirmed && inDecember(handover.at));
  const finished = orders.flatMap((order) => order.stops).filter(({ end }) => inDecember(end?.at));
  const due = orders
    .flatMap((order) => (order.cancelled ? [] : order.stops))
    .filter(({ date }) => date.startsWith("2026-12"));
  const withStars = (stars) =>
    orders.filter(({ rating }) => rating?.stars === stars && inDecember(rating.createdAt)).length;

  const { totals } = (await dataOf(owner.get("/api/overview?from=2026-12-01&to=2026-12-31"))).current;

  expect(totals.received).toBeGreaterThan(260);
  expect(totals.received).toBeLessThan(320);
  expect(totals).toEqual({
    received: orders.filter(({ booking }) => inDecember(booking.at)).length,
    accepted: orders.filter(({ acceptance }) => inDecember(acceptance?.at)).length,
    delivered: delivered.length,
    revenueFils: sum(delivered.map(({ invoice }) => invoice.totalFils - invoice.tipFils)),
    complained: delivered.filter((order) => order.complained).length,
    uncomplained: delivered.filter((order) => !order.complained).length,
    closed_by_office: delivered.filter(
      (order) => !recordedByDriver(order.stops.find(({ kind }) => kind === "delivery")),
    ).length,
    stops_due: due.length,
    assigned_late: due.filter((stop) => !assignedInTime(stop)).length,
    stops_finished: finished.length,
    recorded_by_office: finished.filter((stop) => !recordedByDriver(stop)).length,
    ...Object.fromEntries([1, 2, 3, 4, 5].map((stars) => [`rated_${stars}`, withStars(stars)])),
  });
});

function standingOf(id) {
  const driven = (order) => order.stops.filter(({ technicianId }) => technicianId === id);
  const accepted = orders.filter(({ acceptance, cancelled }) => acceptance?.actorId === id && !cancelled);
  const jobs = orders.filter(
    (order) => order.confirmed && (accepted.includes(order) || driven(order).length > 0),
  );
  const onTime = orders
    .flatMap(driven)
    .filter((stop) => stop.end && +stop.arrivedAt <= atMinute(stop, stop.endMinute));
  const opinions = jobs.flatMap(({ rating }) => rating ?? []);
  const fiveStars = opinions.filter(({ stars }) => stars === 5);
  const flawless = (job) =>
    (driven(job).length > 0 ? driven(job) : job.stops).every(
      (stop) => assignedInTime(stop) && recordedByDriver(stop),
    );
  const quests =
    15 * groups(accepted, ({ acceptance }) => dayOf(acceptance.at)).filter((day) => day.length >= 3).length +
    50 * groups(fiveStars, ({ createdAt }) => weekOf(createdAt)).filter((week) => week.length >= 5).length +
    200 *
      groups(jobs, ({ handover }) => dayOf(handover.at).slice(0, 7)).filter(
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
