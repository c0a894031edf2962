import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const ids = (...names) => names.map((id) => ({ id }));

test.each([
  [{ action: "itemise", items: [{ id: "item:shirt", quantity: 10 }] }, 10_000],
  [{ action: "edit", selectedServices: ids("wash-fold", "ironing-only") }, 7200],
])(
  "$action with a stale total is refused with the reason, and changes nothing",
  async (action, totalFils) => {
    const laundry = await createLaundry();
    const order = await laundry.advance(await laundry.book(), "picked_up");

    const stale = { ...action, expectedTotalFils: 5000 };
    const refusal = await laundry.integrator.post(`/api/orders/${order.id}/actions`, stale);

    expect(refusal.status).toBe(409);
    expect(refusal).toMatchObject({
      code: "price_changed",
      error: expect.stringContaining(`comes to AED ${totalFils / 100}.00, not AED 50.00`),
    });
    expect(await laundry.read(order)).toEqual(order);
    const saved = await laundry.act(order, { ...action, expectedTotalFils: totalFils });
    expect(saved.total_amount).toBe(totalFils / 100);
  },
);

test("a hidden service is refused under a quote that would cover it, unless no total is named", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 25_000 });
  await dataOf(laundry.owner.patch("/api/settings/services/ironing-only", { hidden: true }));
  const add = (id) => ({ action: "edit", selectedServices: ids("wash-fold", id) });

  const seen = { ...add("ironing-only"), expectedTotalFils: 25_000 };
  const refusal = await laundry.integrator.post(`/api/orders/${order.id}/actions`, seen);

  expect(refusal).toMatchObject({ code: "price_changed", error: "No longer offered: Ironing only." });
  expect(
    (await laundry.act(order, { ...add("duvets-bulky"), expectedTotalFils: 25_000 })).services,
  ).toHaveLength(2);
  expect((await laundry.act(order, add("ironing-only"))).flags).toContain("unknown_service");
});
