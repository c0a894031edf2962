import { expect, test } from "vitest";
import { aliOnTheRoad } from "../../testing/driving.ts";

const undo = ({ id }) => ({ kind: "undo", tapId: id });

test.each([
  { kind: "complete", bagCount: 2 },
  { kind: "fail", note: "Nobody answered" },
])("undoing $kind puts the stop back as it was", async (action) => {
  const { laundry, order, press, stops } = await aliOnTheRoad();
  await press("arrive");
  const { version, updated_at, ...before } = await laundry.read(order);
  const mistake = await press(action);

  laundry.clock.advance({ minutes: 4, seconds: 59 });
  expect((await press(undo(mistake))).result).toBe("applied");

  expect(await laundry.read(order)).toMatchObject(before);
  expect(await stops()).toMatchObject([{ state: "arrived", attempt: 1, lastTap: null }]);
  expect((await press({ kind: "complete", bagCount: 3 })).result).toBe("applied");
});

test("an undo made in time counts, however late it arrives", async () => {
  const { laundry, order, tap, send } = await aliOnTheRoad();
  const started = tap("start");
  laundry.clock.advance({ minutes: 1 });
  const undone = tap(undo(started));

  laundry.clock.advance({ hours: 2 });
  for (const saved of [started, undone, undone]) await send(saved);

  expect(await laundry.read(order)).toMatchObject({ stage: "confirmed", flags: [] });
});

test("after five minutes a tap stands", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  const started = await press("start");
  laundry.clock.advance({ minutes: 5 });

  expect((await press(undo(started))).reason).toBe("A tap can be undone for five minutes only");
  expect((await laundry.read(order)).stage).toBe("pickup_started");
});

test("a tap stands once something has followed it", async () => {
  const { laundry, order, press } = await aliOnTheRoad();
  await press("start");
  const collected = await press({ kind: "complete", bagCount: 2 });
  await laundry.act(order, "start_cleaning");

  expect((await press(undo(collected))).reason).toBe("The order has changed since that tap");
  expect(await laundry.read(order)).toMatchObject({ stage: "cleaning", flags: ["driver_conflict"] });
});
