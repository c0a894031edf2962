import { expect, test } from "vitest";
import { pressBulk, readBoard } from "../../testing/boards.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

async function autoAssigned(count) {
  const laundry = await createLaundry();
  await laundry.hire("technician");
  for (let booked = 0; booked < count; booked++) await laundry.book();
  const targets = await pressBulk(laundry, "new", "accept_and_assign");
  const undo = async (more, by = laundry.owner) =>
    (await dataOf(by.post("/api/bulk-take-backs", { targets, ...more }))).map(({ outcome }) => outcome);
  return { laundry, targets, undo };
}

test("Undo of Auto-assign takes back all three moves of each order, once however often it is sent", async () => {
  const { laundry, targets, undo } = await autoAssigned(2);
  expect(targets.map(({ eventIds }) => eventIds.length)).toEqual([3, 3]);

  expect([await undo(), await undo()]).toEqual([
    ["done", "done"],
    ["done", "done"],
  ]);

  const unassigned = { stage: "new", pickup_leg: { technician: null }, delivery_leg: { technician: null } };
  expect((await readBoard(laundry, "new")).rows).toMatchObject([
    { order: unassigned },
    { order: unassigned },
  ]);
  expect((await laundry.history(targets[0])).filter(({ event }) => event === "take_back")).toHaveLength(3);
});

test("an order that has moved on is left whole, and holds up no other", async () => {
  const { laundry, targets, undo } = await autoAssigned(2);
  await laundry.act(targets[0], "dispatch_pickup");

  expect(await undo()).toEqual(["refused", "done"]);
  expect((await laundry.read(targets[0])).stage).toBe("pickup_dispatched");
});

test("a late Undo needs a reason, which each order's history keeps", async () => {
  const { laundry, targets, undo } = await autoAssigned(1);
  laundry.clock.advance({ minutes: 1 });

  expect(await undo()).toEqual(["needs_reason"]);
  expect((await laundry.read(targets[0])).stage).toBe("confirmed");
  expect(await undo({ note: "Wrong day" })).toEqual(["done"]);
  expect((await laundry.history(targets[0])).at(-1)).toMatchObject({ to_stage: "new", note: "Wrong day" });
});

test("another laundry takes back nothing of ours", async () => {
  const { laundry, targets, undo } = await autoAssigned(1);

  expect(await undo({ note: "Ours" }, (await createLaundry()).owner)).toEqual(["refused"]);
  expect((await laundry.read(targets[0])).stage).toBe("confirmed");
});
