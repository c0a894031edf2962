import { amountToCollectFils } from "@hamper/domain/stops/stop";
import { expect, test } from "vitest";
import { aliOnTheRoad } from "../../testing/driving.ts";

/** An express order of AED 103.50, due on the 13th at 10:00, that the office moved to 14:00. Ali has set off. */
async function movedFor(askedBy) {
  const { laundry, ali, order, press, stops } = await aliOnTheRoad();
  const move = (time, terms) =>
    laundry.act(order, {
      action: "reschedule",
      deliveryDetails: { date: "2027-01-13", time },
      note: "Phoned",
      ...terms,
    });
  await move("10:00-11:00", { express: true });
  await laundry.advance(order, "ready");
  await move("14:00-15:00", { askedBy });
  laundry.clock.set("2027-01-13 09:00");
  await laundry.advance(order, "out_for_delivery", ali);

  // The phone fetches its round in the morning, and works out the amount with no signal.
  const stop = (await stops()).find(({ leg }) => leg === "delivery");
  laundry.clock.set("2027-01-13 14:30");
  const dueFils = amountToCollectFils(stop, laundry.clock.now());
  const tap = (deed) => press(deed, { leg: "delivery", attempt: stop.attempt });
  const handover = await tap({
    kind: "complete",
    bagCount: 1,
    payment: { method: "cash", amountFils: dueFils },
  });
  return { laundry, order, dueFils, undo: () => tap({ kind: "undo", tapId: handover.id }) };
}

test.each([
  ["customer", 10_350],
  ["laundry", 6900],
])(
  "when the %s asked for a later time, the driver collects %i fils and nothing is owed",
  async (askedBy, fils) => {
    const { laundry, order, dueFils } = await movedFor(askedBy);

    expect(dueFils).toBe(fils);
    expect(await laundry.read(order)).toMatchObject({ total_amount: fils / 100, balance_due: 0, flags: [] });
  },
);

test("undoing a late handover restores express, and the history explains every total", async () => {
  const { laundry, order, undo } = await movedFor("laundry");

  await undo();

  const restored = await laundry.read(order);
  expect(restored.lines.at(-1)).toMatchObject({ kind: "express", amount: 34.5 });
  expect(restored.agreed_delivery).toEqual({ date: "2027-01-13", time: "10:00-11:00" });
  const told = (await laundry.history(order))
    .map(({ event, details: { express, askedBy, total } }) => [event, express ?? askedBy, total])
    .filter(([, why, total]) => why || total);
  expect(told).toEqual([
    ["reschedule", "added", undefined],
    ["mark_ready", "billed", { fromFils: 6900, toFils: 10_350 }],
    ["reschedule", "laundry", undefined],
    ["mark_delivered", "waived", { fromFils: 10_350, toFils: 6900 }],
    ["undo", "restored", { fromFils: 6900, toFils: 10_350 }],
  ]);
});
