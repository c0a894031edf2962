import { Refusal } from "@hamper/domain/refusal";
import { set } from "idb-keyval";
import { expect, test } from "vitest";
import {
  aliOnTheRoad,
  claimsRoute,
  complete,
  kindsOf,
  openTab,
  start,
  statesOn,
  tapsRoute,
} from "../../testing/driver.ts";

const paid = { ...complete, payment: { method: "cash", amountFils: 6500 } };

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
  "a tap refused as %s goes to the office as a claim, with its photo, and holds up no other",
  async (code) => {
    const { id, stops, office, phone } = await aliOnTheRoad();
    await phone.tap(stops[0], paid, "The door");
    await phone.tap(stops[1], start);
    office.failNext(tapsRoute, new Refusal(code, "That cannot be"));

    await phone.synchronise();

    await (await openTab(id)).sendPhotos();

    expect(office.claims).toMatchObject([{ reference: "H-1001", deed: paid }]);
    expect([...office.photos.values()]).toEqual(["The door"]);
    expect((await phone.logbook()).setbacks).toMatchObject([
      { outcome: "conflict", tap: { reference: "H-1001" } },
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

test("a refused tap stays on the phone until its claim has been answered", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], paid);
  office.failNext(tapsRoute, new Refusal("not_found", "No such order"));
  office.failNext(claimsRoute, "no signal");

  await expect(phone.synchronise()).rejects.toThrow();
  expect((await phone.logbook()).taps).toMatchObject([{ deed: paid }]);
});

test("a tap that format 1 gave up on is sent again, and its conflicts still show", async () => {
  const { id, stops, office, phone } = await aliOnTheRoad();
  const [refused, conflict] = ["refused", "conflict"].map((outcome, index) => ({
    tap: { ...stops[index], id: crypto.randomUUID(), deed: paid, tappedAt: Date.now() },
    outcome,
    reason: "Long ago",
  }));
  await set(`logbook/${id}`, { stops, taps: [], photos: [], setbacks: [refused, conflict] });

  await phone.synchronise();

  expect(office.taps).toMatchObject([{ id: refused.tap.id }]);
  expect(await phone.logbook()).toMatchObject({ taps: [], setbacks: [conflict] });
});

test("both halves of a double tap are one tap", async () => {
  const { stops, phone } = await aliOnTheRoad();
  await Promise.all([phone.tap(stops[0], paid, "The door"), phone.tap(stops[0], paid, "The door")]);
  expect(await phone.logbook()).toMatchObject({ taps: [{ deed: paid }], waitingPhotos: [{}] });
});

test("the driver is told when a stop that they had started goes, and not of one that they had not", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  await phone.synchronise();
  expect((await phone.logbook()).news).toEqual([]);

  for (const { orderId } of stops) office.cancelled.add(orderId);
  await phone.synchronise();
  await phone.synchronise();

  expect((await phone.logbook()).news).toMatchObject([{ reference: "H-1001", kind: "taken_away" }]);
});
