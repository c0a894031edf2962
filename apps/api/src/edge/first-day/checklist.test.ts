import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const path = "/api/overview/checklist";

test("a step is done when someone says so, however often, and can be opened again", async () => {
  const { owner } = await createLaundry();
  const other = await createLaundry();
  const tick = async (step, done) => (await dataOf(owner.put(`${path}/${step}`, { done }))).done;

  expect(await tick("prices", true)).toEqual(["prices"]);
  expect(await tick("prices", true)).toEqual(["prices"]);
  expect(await tick("business", true)).toEqual(["business", "prices"]);
  expect(await tick("prices", false)).toEqual(["business"]);
  expect((await owner.put(`${path}/ironing`, { done: true })).status).toBe(404);
  expect((await dataOf(other.owner.get(path))).done).toEqual([]);
});

test("the checklist knows of the first real order, and of its delivery", async () => {
  const laundry = await createLaundry();
  const read = () => dataOf(laundry.owner.get(path));
  expect(await read()).toEqual({ done: [], hasOrders: false, hasDelivered: false });

  const order = await laundry.advance(await laundry.book(), "out_for_delivery");
  expect(await read()).toMatchObject({ hasOrders: true, hasDelivered: false });

  await laundry.act(order, "mark_delivered");
  expect(await read()).toMatchObject({ hasOrders: true, hasDelivered: true });
});
