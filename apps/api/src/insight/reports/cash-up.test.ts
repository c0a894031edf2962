import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { addEntry } from "../../money/payments/add-entry.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";

test("cash that pays two orders and leaves some on account is counted once, in full", async () => {
  const laundry = await billingLaundry();
  const { installation, id, owner } = laundry;
  const orders = [await laundry.orderAt("delivered"), await laundry.orderAt("delivered")];
  const payment = {
    ...{ partnerId: id, branchId: id, payerKind: "company", payerId: randomUUID(), key: randomUUID() },
    ...{ kind: "payment", method: "cash", amountFils: 15_000, at: laundry.clock.now() },
    ...{ actorKind: "person", actorId: owner.id },
  };
  const allocated = orders.map((order) => ({ orderId: order.id, amountFils: 6900 }));
  await installation.db.transaction((tx) => addEntry(installation, tx, payment, allocated));

  expect(await dataOf(owner.get("/api/reports/cash-up?date=2027-01-11"))).toMatchObject([
    {
      cashFils: 15_000,
      takings: [
        { reference: orders[0].ref_no, amountFils: 6900 },
        { reference: orders[1].ref_no, amountFils: 6900 },
        { reference: null, amountFils: 1200 },
      ],
    },
  ]);
});
