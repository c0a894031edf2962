import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("what needs attention agrees with the screens that it leads to", async () => {
  const laundry = await createLaundry();
  const read = (path) => dataOf(laundry.owner.get(`/api/${path}`));
  await laundry.book({ pickupDetails: { time: "11:00-12:00" } });
  await laundry.advance(await laundry.book(), "confirmed");
  await laundry.advance(await laundry.book(), "pickup_dispatched");
  const held = await laundry.advance(await laundry.book(), "picked_up");
  await laundry.act(held, { action: "cancel", note: "Changed their mind" });

  laundry.clock.set("2027-01-12 10:59");
  expect((await read("overview/attention")).overdue).toBe(0);
  laundry.clock.set("2027-01-12 11:00");

  expect(await read("overview/attention")).toEqual({ new: 1, unassigned: 1, overdue: 2, flagged: 1 });
  expect((await read("boards/planned")).counts.unassigned).toBe(1);
  expect((await read("boards/today")).rows.filter(({ overdue }) => overdue)).toHaveLength(2);
  expect(await read("overview/figures/flagged")).toMatchObject([{ order: { id: held.id } }]);
});
