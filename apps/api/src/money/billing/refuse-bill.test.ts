import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { dataOf } from "../../testing/client.ts";
import { linkOf } from "../../testing/order-link.ts";

const weighing = (grams) => ({ action: "itemise", items: [{ id: "wash-fold", grams }] });
const refusal = { action: "refuse_bill", totalFils: 11_374, note: "I sent one small bag" };

/** A bill of AED 113.74, where the customer allowed 80. */
async function aboveTheLimit() {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("ready", { askAboveFils: 8000, items: weighing(10_500).items });
  const answer = (body) => laundry.customer.post(linkOf(order, "/actions"), body);
  const office = (body) => laundry.owner.post(`/api/orders/${order.id}/actions`, body);
  return { laundry, order, answer, office };
}

test("a refused bill is flagged and still held, and the office hears why, once", async () => {
  const { laundry, order, answer, office } = await aboveTheLimit();

  await dataOf(answer(refusal));
  await dataOf(answer(refusal));

  expect(await laundry.read(order)).toMatchObject({
    ...{ stage: "ready", flags: ["awaiting_approval", "bill_refused"] },
    ...{ bill_refused: true, approved_amount: null },
  });
  const history = await dataOf(laundry.owner.get(`/api/orders/${order.id}/history`));
  expect(history.filter(({ note }) => note === refusal.note)).toMatchObject([
    { event: "refuse_bill", actor: { kind: "customer" }, details: { amountFils: 11_374 } },
  ]);
  expect(await dataOf(laundry.owner.get("/api/notifications"))).toMatchObject([{ kind: "bill_refused" }]);
  expect(await office({ action: "set_status", status: "delivered" })).toMatchObject({ status: 409 });
});

test("a refusal ends when the bill is changed, approved or cancelled, and only an approval is recorded as one", async () => {
  const { laundry, order, office } = await aboveTheLimit();
  const after = async (...actions) => {
    for (const action of actions) await dataOf(office(action));
    const { flags, approved_amount } = await laundry.read(order);
    return [flags, approved_amount];
  };
  const refused = [["awaiting_approval", "bill_refused"], null];
  const takeBack = { action: "take_back" };

  expect(await after({ action: "refuse_bill", note: "Said no by phone" })).toEqual(refused);
  expect(await after(weighing(9000))).toEqual([["awaiting_approval"], null]);
  expect(await after(weighing(10_500))).toEqual([["awaiting_approval"], null]);
  expect(await after(refusal, weighing(6000))).toEqual([[], null]);
  expect(await after(takeBack)).toEqual(refused);
  expect(await after({ action: "approve_bill", totalFils: 11_374 })).toEqual([[], 113.74]);
  expect(await after(takeBack)).toEqual(refused);
  expect(await after({ action: "cancel", note: "No agreement" })).toEqual([["items_to_return"], null]);
});

test("a refusal needs a reason, the bill that was seen, and a bill that waits", async () => {
  const { laundry, order, answer } = await aboveTheLimit();

  expect(await answer({ ...refusal, note: " " })).toMatchObject({ status: 400, field: "note" });
  expect(await answer({ ...refusal, totalFils: 9000 })).toMatchObject({ status: 409 });
  await dataOf(answer({ action: "approve_bill", totalFils: 11_374 }));
  expect(await answer(refusal)).toMatchObject({
    status: 409,
    error: "This bill is not waiting for an answer",
  });
  expect(await laundry.read(order)).toMatchObject({ flags: [], bill_refused: false });
});
