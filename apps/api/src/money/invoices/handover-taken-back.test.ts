import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("once a handover is taken back, an advance stands only for the money that does", async () => {
  const laundry = await createLaundry();
  const { owner } = laundry;
  const order = await laundry.book();
  const path = `/api/orders/${order.id}`;
  await laundry.advance(order, "ready");
  await dataOf(owner.post(`${path}/payments`, { key: randomUUID(), method: "cash", amountFils: 5000 }));
  await laundry.act(order, { action: "set_status", status: "delivered" });
  const [entry] = await dataOf(owner.get(`${path}/entries`));
  const correction = { key: randomUUID(), entryId: entry.id, amountFils: 2000, note: "It was 20" };
  await dataOf(owner.post(`${path}/corrections`, correction));

  await laundry.act(order, { action: "take_back", note: "Wrong order" });

  const documents = await dataOf(owner.get("/api/invoices"));
  expect(documents.reduce((sum, { netFils, vatFils }) => sum + netFils + vatFils, 0)).toBe(2000);
});
