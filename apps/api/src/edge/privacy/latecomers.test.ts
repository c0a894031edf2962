import { expect, test } from "vitest";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";

/** Ali has had no signal. Meanwhile the office finished the order and erased its customer. */
async function erasedBehindAli() {
  const road = await aliOnTheRoad();
  const { laundry, order } = road;
  await dataOf(laundry.owner.put(`/api/orders/${order.id}`, { status: "delivered" }));
  const { id } = await dataOf(laundry.owner.post("/api/privacy/search", { phone: order.customer_phone }));
  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));
  return { ...road, tablesWith: (text) => tablesInBackupWith(laundry.app, laundry.owner, text) };
}

test("taps that arrive after an erasure keep their money, but not their notes or photos", async () => {
  const { laundry, ali, order, press, tablesWith } = await erasedBehindAli();
  const payment = { method: "cash", amountFils: 6900 };

  await press({ kind: "fail", note: "Mrs Quillon was out" });
  const { id } = await press(
    { kind: "complete", bagCount: 2, payment, note: "Left with Mrs Quillon" },
    { leg: "delivery" },
  );
  const jpeg = Buffer.from([0xff, 0xd8, 0xff, 1]);
  const upload = await ali.put(`/api/taps/${id}/photo`, jpeg, { "content-type": "image/jpeg" });

  expect(upload.status).toBe(200);
  expect(await dataOf(laundry.owner.get(`/api/orders/${order.id}/proofs`))).toEqual([]);
  expect(await tablesWith("Quillon")).toEqual([]);
  expect(await tablesWith("Delivered 2 bags")).toEqual(["order_notes"]);
  expect((await laundry.read(order)).balance_due).toBe(0);
});

test("an erased customer's chat takes nothing more, from the office or from a key", async () => {
  const { laundry, order, tablesWith } = await erasedBehindAli();
  const path = `/api/orders/${order.id}/chat`;

  for (const writer of [laundry.owner, laundry.integrator])
    expect(await writer.post(path, { text: "Hello, Mrs Quillon" })).toMatchObject({
      status: 409,
      error: "This customer’s data was erased, so the chat is closed.",
    });

  expect((await dataOf(laundry.owner.get(path))).closed).toBe("erased");
  expect(await tablesWith("Quillon")).toEqual([]);
});
