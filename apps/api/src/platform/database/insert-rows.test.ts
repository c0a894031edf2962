import { eq, isNull } from "drizzle-orm";
import { expect, test } from "vitest";
import { notifications } from "../../care/notifications/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { insertRows } from "./insert-rows.ts";

test("a prepared insert belongs to the transaction that runs it, not to the one that first built it", async () => {
  const { installation, owner, clock } = await createLaundry();
  const { db } = installation;
  const row = { personId: owner.id, kind: "new_booking", details: {}, at: clock.now(), readAt: null };
  await insertRows(db, notifications, [row]);

  const abandoned = db.transaction(async (tx) => {
    await insertRows(tx, notifications, [row]);
    tx.rollback();
  });

  await expect(abandoned).rejects.toThrow("Rollback");
  expect(await db.select().from(notifications).where(eq(notifications.personId, owner.id))).toMatchObject([
    row,
  ]);
});

test("a null in a JSON column is SQL's null, not JSON's", async () => {
  const laundry = await createLaundry();
  const { id } = await laundry.book();

  const unquoted = await laundry.installation.db
    .select({ id: orders.id })
    .from(orders)
    .where(isNull(orders.quote));

  expect(unquoted).toContainEqual({ id });
});
