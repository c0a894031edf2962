import { Refusal } from "@hamper/domain/refusal";
import { expect, test } from "vitest";
import {
  aliOnTheRoad,
  complete,
  kindsOf,
  openTab,
  start,
  statesOn,
  tapsRoute,
} from "../../testing/driver.ts";

test("when the office was first, the driver is told why, once, and the next stop goes on", async () => {
  const { id, stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], complete);
  await phone.tap(stops[1], start);
  office.cancelled.add(stops[0].orderId);
  const held = office.holdNext(tapsRoute);
  const slowTab = phone.synchronise();
  const letGo = await held;

  await (await openTab(id)).synchronise();
  letGo();
  await slowTab;

  expect((await phone.logbook()).setbacks).toMatchObject([
    { outcome: "conflict", reason: "The order was cancelled", tap: { reference: "H-1001", deed: complete } },
  ]);
  expect(kindsOf(office)).toEqual(["complete", "start"]);
});

test.each(["invalid", "not_found", "too_large", "idempotency_mismatch"])(
  "a tap refused as %s is shown to the driver, and holds up no other",
  async (code) => {
    const { stops, office, phone } = await aliOnTheRoad();
    for (const stop of stops) await phone.tap(stop, start);
    office.failNext(tapsRoute, new Refusal(code, "That cannot be"));

    await phone.synchronise();

    expect((await phone.logbook()).setbacks).toMatchObject([
      { reason: "That cannot be", tap: { reference: "H-1001" } },
    ]);
    expect(office.taps).toMatchObject([{ orderId: stops[1].orderId }]);
  },
);

test("a mistake undone with no signal reaches the office as the tap and then its undoing", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  const [mistake] = (await phone.logbook()).taps;
  await phone.tap(stops[0], { kind: "undo", tapId: mistake.id });

  await phone.synchronise();

  expect(office.taps).toMatchObject([{ id: mistake.id }, { deed: { kind: "undo", tapId: mistake.id } }]);
  expect(await statesOn(phone)).toEqual(["assigned", "assigned"]);
});

test("when the sign-in ends, customers' details leave the phone and the taps wait for the next", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.synchronise();
  expect((await phone.logbook()).stops).toHaveLength(2);
  await phone.tap(stops[0], start);
  office.failNext(tapsRoute, new Refusal("unauthenticated", "Please sign in"));

  await expect(phone.synchronise()).rejects.toThrow("Please sign in");
  expect((await phone.logbook()).stops).toBeNull();
  await phone.synchronise();

  expect(kindsOf(office)).toEqual(["start"]);
});
