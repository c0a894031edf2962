import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { orders } from "../../orders/records/tables.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { forgetOldAnswers } from "./forget-answers.ts";
import { requestKeys } from "./tables.ts";

const newKey = () => ({ "idempotency-key": randomUUID() });
const rowsOf = ({ id, installation }) =>
  installation.db.select().from(requestKeys).where(eq(requestKeys.partnerId, id));

test("the database holds neither the key, the request nor the answer in a form that can be read", async () => {
  const laundry = await createLaundry();
  const key = newKey();
  const created = await dataOf(laundry.owner.post("/api/api-keys", { name: "Front till" }, key));

  const [row] = await rowsOf(laundry);

  const decoded = row.answer.split(".").map((part) => Buffer.from(part, "base64url").toString());
  for (const secret of [key["idempotency-key"], created.key, "Front till"])
    expect(JSON.stringify([row, decoded])).not.toContain(secret);
});

test("an answer lasts a day, and is then deleted", async () => {
  const laundry = await createLaundry();
  const key = newKey();
  const create = () => dataOf(laundry.owner.post("/api/api-keys", { name: "Till" }, key));
  const first = await create();

  laundry.clock.advance({ hours: 24 });
  await forgetOldAnswers.run(laundry.installation);
  expect(await create()).toEqual(first);

  laundry.clock.advance({ seconds: 1 });
  expect((await create()).id).not.toBe(first.id);

  laundry.clock.advance({ hours: 25 });
  expect(await rowsOf(laundry)).toHaveLength(1);
  await forgetOldAnswers.run(laundry.installation);
  expect(await rowsOf(laundry)).toEqual([]);
});

test("erasing a customer drops their laundry's answers, and a repeat still does nothing", async () => {
  const [laundry, neighbour] = [await createLaundry(), await createLaundry()];
  await dataOf(neighbour.owner.post("/api/api-keys", { name: "Till" }, newKey()));
  const order = await laundry.book();
  const key = newKey();
  const note = () => laundry.owner.put(`/api/orders/${order.id}`, { notes: "Ring twice" }, key);
  await dataOf(note());
  await dataOf(holderOf(laundry, order).post("/actions", { action: "cancel", note: "Away" }, newKey()));
  const [{ customerId }] = await laundry.installation.db.select().from(orders).where(eq(orders.id, order.id));

  await dataOf(laundry.owner.post(`/api/privacy/${customerId}/erase`));

  expect((await rowsOf(laundry)).map(({ answer }) => answer)).toEqual([null, null]);
  expect(await note()).toMatchObject({ status: 409, code: "answer_lost" });
  expect((await rowsOf(neighbour))[0].answer).toEqual(expect.any(String));
});
