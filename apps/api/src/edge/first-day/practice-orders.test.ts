import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";
import { partnerRows } from "../backups/partner-rows.ts";
import { storedTables } from "../backups/stored-tables.ts";

const month = "from=2027-01-01&to=2027-01-31";
const figures = [
  ...[`/overview?${month}`, "/overview/attention", "/overview/checklist", "/leaderboard", "/technicians"],
  ...["received", "accepted", "delivered", "flagged"].map((figure) => `/overview/figures/${figure}?${month}`),
  ...["/orders", "/orders?q=h-", "/orders/counts", `/orders/counts?${month}`, "/orders/export.csv"],
  ...["/changes?cursor=0", "/invoices", "/journal", "/reports/cash-up?date=2027-01-12"],
  ...[`/reports/sales?${month}`, `/reports/trial-balance.csv?${month}`, "/trial-balance"],
];

async function readFigures({ owner, app }) {
  const read = {};
  for (const path of figures) {
    const answer = await app.inject({ url: `/api${path}`, headers: owner.headers });
    expect(answer.statusCode, path).toBe(200);
    read[path] = answer.body;
  }
  return read;
}

/** Ali drives it, and takes the cash at the door. The customer writes in, and a part is refunded. */
async function runThrough(laundry, order, ali) {
  const now = () => laundry.clock.now().getTime();
  await laundry.advance(order, "pickup_dispatched", ali);
  for (const deed of [{ kind: "start" }, { kind: "complete", bagCount: 1 }]) {
    const tap = { id: randomUUID(), orderId: order.id, leg: "pickup", attempt: 1, deed };
    await dataOf(ali.post("/api/taps", { ...tap, technicianId: ali.id, tappedAt: now(), sentAt: now() }));
  }
  await dataOf(holderOf(laundry, order).post("/chat", { text: "Hello" }));
  await laundry.advance(order, "ready", ali);
  await dataOf(laundry.pay(order, 2000));
  await laundry.advance(order, "delivered", ali);
  await dataOf(laundry.refund(order, 500));
}

async function rehearsal() {
  const laundry = await billingLaundry();
  const ali = await laundry.hire("technician");
  const book = (changes) =>
    laundry.book({ pickupDetails: { time: "11:00-12:00" }, ...changes }, laundry.owner);
  laundry.clock.set("2027-01-12 08:00");
  return { ...laundry, ali, book };
}

test("a practice order shows in no figure, while the same order for real changes them", async () => {
  const laundry = await rehearsal();
  const before = await readFigures(laundry);

  const practice = await laundry.book({ practice: true });
  expect(await readFigures(laundry)).toEqual(before);
  await runThrough(laundry, practice, laundry.ali);
  expect(await laundry.read(practice)).toMatchObject({ practice: true, stage: "delivered", amount_paid: 15 });
  expect(await readFigures(laundry)).toEqual(before);

  await runThrough(laundry, await laundry.book(), laundry.ali);
  const after = await readFigures(laundry);
  expect(figures.filter((path) => after[path] === before[path])).toEqual([
    "/overview/attention",
    "/technicians",
    `/overview/figures/flagged?${month}`,
  ]);
  expect((await dataOf(laundry.owner.get("/api/invoices"))).map(({ number }) => number)).toContain(
    "INV-000001",
  );
});

test("deleting a practice order leaves no row of it, and its link is dead", async () => {
  const laundry = await rehearsal();
  const tables = storedTables(allMigrations().length);
  const countRows = async () => {
    const counts = {};
    for (const table of tables.filter(({ name }) => name !== "stale_days")) {
      const rows = partnerRows(tables, table, laundry.id);
      if (rows) counts[table.name] = (await rowsOf(laundry.installation.db, sql`${rows}`)).length;
    }
    return counts;
  };
  const real = await laundry.book();
  const before = await countRows();
  const order = await laundry.book({ practice: true, customerDetails: { phoneNumber: "0501112233" } });
  await runThrough(laundry, order, laundry.ali);
  expect(await dataOf(laundry.owner.get("/api/practice-orders"))).toMatchObject([{ ref_no: order.ref_no }]);

  await dataOf(laundry.owner.delete(`/api/practice-orders/${order.id}`));

  expect(await countRows()).toEqual(before);
  expect((await holderOf(laundry, order).get()).status).toBe(404);
  expect((await laundry.owner.delete(`/api/practice-orders/${order.id}`)).status).toBe(404);
  expect(await laundry.owner.delete(`/api/practice-orders/${real.id}`)).toMatchObject({ status: 409 });
  expect(await laundry.orders()).toMatchObject([{ id: real.id }]);
});

test("only a signed-in owner or manager books one, and it never repeats", async () => {
  const laundry = await createLaundry();
  const statusFor = async (caller, changes) =>
    (await caller.post("/api/orders", booking({ practice: true, ...changes }))).status;

  for (const caller of [laundry.customer, laundry.integrator, await laundry.hire("coordinator")])
    expect(await statusFor(caller)).toBe(403);
  expect(await statusFor(laundry.owner, { frequency: "weekly" })).toBe(400);
  expect(await dataOf(laundry.owner.get("/api/practice-orders"))).toEqual([]);
  expect(await statusFor(await laundry.hire("manager"))).toBe(201);
});

test("it takes no rating or complaint", async () => {
  const laundry = await createLaundry();
  const order = await laundry.advance(await laundry.book({ practice: true }, laundry.owner), "delivered");
  const link = holderOf(laundry, order);
  const error = "A practice order takes no card, rating or complaint";

  expect(await link.post("/rating", { stars: 5 })).toMatchObject({ status: 409, error });
  expect(await link.post("/complaints", { reason: "billing" })).toMatchObject({ status: 409, error });
});

test("no webhook hears of it", async () => {
  const laundry = await laundryWithWebhook();
  await laundry.advance(await laundry.book({ practice: true }, laundry.owner), "delivered");
  expect(await laundry.log()).toEqual([]);

  await laundry.book();
  expect(await laundry.log()).toHaveLength(1);
});

test("real money that was recorded on a practice order reaches the books once it is moved", async () => {
  const laundry = await rehearsal();
  const [practice, real] = [await laundry.book({ practice: true }), await laundry.book()];
  for (const order of [practice, real]) await laundry.advance(order, "ready", laundry.ali);
  await dataOf(laundry.pay(practice, 6900));
  const [entry] = await dataOf(laundry.owner.get(`/api/orders/${practice.id}/entries`));

  await dataOf(laundry.correct(practice, entry, { orderId: real.id, amountFils: 6900 }));
  await dataOf(laundry.owner.delete(`/api/practice-orders/${practice.id}`));

  expect(await laundry.read(real)).toMatchObject({ balance_due: 0 });
  expect(await dataOf(laundry.owner.get("/api/reports/cash-up?date=2027-01-12"))).toMatchObject([
    { takings: [{ reference: real.ref_no, amountFils: 6900 }] },
  ]);
  const journal = await dataOf(laundry.owner.get("/api/journal?account=cash"));
  expect(journal).toMatchObject([{ debitFils: 6900 }]);
});

test("a real payment cannot be moved to it, where it would leave the books", async () => {
  const laundry = await rehearsal();
  const [practice, real] = [await laundry.book({ practice: true }), await laundry.book()];
  await dataOf(laundry.pay(real, 2000));
  const [entry] = await dataOf(laundry.owner.get(`/api/orders/${real.id}/entries`));

  const answer = await laundry.correct(real, entry, { orderId: practice.id, amountFils: 2000 });

  expect(answer).toMatchObject({ status: 409, field: "orderId" });
  expect(await laundry.read(real)).toMatchObject({ amount_paid: 20 });
});

test("it is not among a customer's orders, and fills in no booking", async () => {
  const { book, owner } = await rehearsal();
  const customerDetails = { phoneNumber: "0501112233" };
  const [first, second] = [await book({ customerDetails }), await book({ customerDetails })];
  await book({ customerDetails, practice: true });

  expect(await dataOf(owner.get(`/api/orders/${first.id}/other-orders`))).toMatchObject({
    total: 1,
    newest: [{ id: second.id }],
  });
  expect(await dataOf(owner.get("/api/customers/last-order?phone=0501112233"))).toMatchObject({
    id: second.id,
  });
});
