import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { foldCounts } from "./running-counts.ts";
import { runningCounts } from "./tables.ts";

test("the counters follow every change, and folding them leaves one row a stage and the same figures", async () => {
  const laundry = await createLaundry();
  const { db } = laundry.installation;
  const counters = (query = "") => dataOf(laundry.owner.get(`/api/orders/counts${query}`));
  const [first, second] = [await laundry.book(), await laundry.book(), await laundry.book()];
  await laundry.act(first, "accept");
  await laundry.act(second, "accept");
  const expected = { total: 3, new: 1, confirmed: 2, in_progress: 0, ready: 0, delivered: 0, cancelled: 0 };
  expect(await counters()).toEqual(expected);

  await foldCounts.run(laundry.installation);

  expect(await counters()).toEqual(expected);
  expect(await db.$count(runningCounts, eq(runningCounts.partnerId, laundry.id))).toBe(2);
  await laundry.advance(first, "ready");
  expect(await counters()).toEqual({ ...expected, confirmed: 1, ready: 1 });
  expect(await counters("?from=2027-01-01")).toEqual(await counters());
});
