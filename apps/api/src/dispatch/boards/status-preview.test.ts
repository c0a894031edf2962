import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test.each([
  ["ready", { handsOver: false, owedFils: 0 }],
  ["completed", { handsOver: true, owedFils: 6900 }],
])("the preview of %s changes nothing, and is what PUT then does", async (status, expected) => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  const preview = await dataOf(laundry.owner.get(`/api/orders/${order.id}/status-preview?status=${status}`));

  expect(preview).toEqual({ billsFrom: "estimate", totalFils: 6900, ...expected });
  expect(await laundry.read(order)).toMatchObject({ stage: "new", total_is_estimate: true });
  const changed = await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status }));
  expect(changed).toMatchObject({ total_amount: 69, total_is_estimate: false });
});

test("skipping past a quote is previewed at the quote's price", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 12_000 });

  const preview = await dataOf(laundry.owner.get(`/api/orders/${order.id}/status-preview?status=ready`));

  expect(preview).toMatchObject({ billsFrom: "quote", totalFils: 12_000 });
});
