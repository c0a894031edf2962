import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { lockNumbering } from "../../money/invoices/numbering.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { lockOrder } from "../records/find-orders.ts";
import { bookOccurrences } from "./book-occurrences.ts";
import { lockSeries } from "./lock-series.ts";

function untilWaitedFor(tx) {
  const waitingForUs = () => tx.$count(sql`pg_locks`, sql`pg_backend_pid() = any(pg_blocking_pids(pid))`);
  return expect.poll(waitingForUs, { timeout: 20_000 }).toBeGreaterThan(0);
}

test("stopping a series that was paid ahead does not deadlock with a payment to its last order", async () => {
  const laundry = await billingLaundry();
  const { installation, clock, owner } = laundry;
  const first = await laundry.book({ frequency: "weekly" }, owner);
  for (const date of ["2027-01-12", "2027-01-19"]) {
    clock.set(`${date} 00:05`);
    await bookOccurrences.run(installation);
  }
  const [last, next] = await laundry.orders();
  await dataOf(laundry.pay(next, 2000));

  // A payment locks its order, and then the numbering.
  const { stopping } = await installation.db.transaction(async (tx) => {
    await lockOrder(tx, laundry.id, last.id);
    const stopping = dataOf(owner.post(`/api/orders/${first.id}/series/stop`, {}));
    await untilWaitedFor(tx);
    await lockNumbering(tx, laundry.id);
    return { stopping };
  });
  await stopping;

  expect((await laundry.orders()).map(({ stage }) => stage)).toEqual(["cancelled", "cancelled", "new"]);
  expect((await laundry.statement(next)).invoices).toMatchObject([{}, { kind: "credit_note" }]);
});

test("a contact's correction does not deadlock with a skip, a stop or another correction", async () => {
  const laundry = await billingLaundry();
  const first = await laundry.book({ frequency: "weekly" }, laundry.owner);
  laundry.clock.set("2027-01-12 00:05");
  await bookOccurrences.run(laundry.installation);
  const [next] = await laundry.orders();

  // Each of them locks the first order, then the series, and then a later order.
  const { correcting } = await laundry.installation.db.transaction(async (tx) => {
    await lockOrder(tx, laundry.id, first.id);
    const customerDetails = { email: "right@example.com" };
    const correcting = laundry.act(next, { action: "edit", customerDetails, was: {} });
    await untilWaitedFor(tx);
    await lockSeries(tx, { id: first.id, partnerId: laundry.id });
    await lockOrder(tx, laundry.id, next.id);
    return { correcting };
  });
  await correcting;

  const emails = (await laundry.orders()).map((order) => order.customer_email);
  expect(emails).toEqual(["right@example.com", "right@example.com"]);
});
