import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { lockNumbering } from "../../money/invoices/numbering.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { lockOrder } from "../records/find-orders.ts";
import { bookOccurrences } from "./book-occurrences.ts";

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
    const waitingForUs = () => tx.$count(sql`pg_locks`, sql`pg_backend_pid() = any(pg_blocking_pids(pid))`);
    await expect.poll(waitingForUs, { timeout: 20_000 }).toBeGreaterThan(0);
    await lockNumbering(tx, laundry.id);
    return { stopping };
  });
  await stopping;

  expect((await laundry.orders()).map(({ stage }) => stage)).toEqual(["cancelled", "cancelled", "new"]);
  expect((await laundry.statement(next)).invoices).toMatchObject([{}, { kind: "credit_note" }]);
});
