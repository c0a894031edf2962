import { randomUUID } from "node:crypto";
import { get, keys, set } from "idb-keyval";
import { expect, test } from "vitest";
import {
  aliOnTheRoad,
  arrive,
  complete,
  kindsOf,
  openTab,
  refuseToStore,
  start,
} from "../../testing/driver.ts";

test("two tabs that write at once lose none of each other's taps", async () => {
  const { id, stops, phone } = await aliOnTheRoad();
  const otherTab = await openTab(id);

  await Promise.all([
    phone.tap(stops[0], start),
    otherTab.tap(stops[1], arrive),
    phone.tap(stops[1], complete),
  ]);

  expect(kindsOf(await phone.logbook()).sort()).toEqual(["arrive", "complete", "start"]);
});

test("drivers who share a phone each have a logbook of their own", async () => {
  const { stops, phone } = await aliOnTheRoad();
  const omar = await openTab(randomUUID());

  await phone.tap(stops[0], start);
  await omar.tap(stops[1], arrive);

  expect(kindsOf(await phone.logbook())).toEqual(["start"]);
  expect(kindsOf(await omar.logbook())).toEqual(["arrive"]);
});

test("on a full phone a tap takes the room of a photo, which stays in memory", async () => {
  const { id, stops, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], complete, "two bags");
  const [{ tapId }] = (await phone.logbook()).waitingPhotos;
  const otherTab = await openTab(id);
  expect(await otherTab.photoOf(tapId)).toBe("two bags");
  let writes = 0;
  refuseToStore(() => ++writes === 1);

  await phone.tap(stops[1], start);

  expect(kindsOf(await phone.logbook())).toEqual(["complete", "start"]);
  expect(await phone.photoOf(tapId)).toBe("two bags");
  expect(await otherTab.photoOf(tapId)).toBeUndefined();
});

test("a tap that cannot be saved fails, and leaves the phone as it was", async () => {
  const { id, stops, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  const before = await keys();
  expect(before).toContain(`logbook/${id}`);
  refuseToStore((value) => "taps" in value);

  await expect(phone.tap(stops[0], complete, "two bags")).rejects.toThrow("The phone is full");

  expect(kindsOf(await phone.logbook())).toEqual(["start"]);
  expect(await keys()).toEqual(before);
});

test("a logbook of format 1 keeps its taps, and its photos move out of it as bytes", async () => {
  const { id, stops, phone } = await aliOnTheRoad();
  const tap = { id: randomUUID(), reference: "H-1001", deed: complete };
  const photos = [{ tapId: tap.id, jpeg: new Blob(["two bags"]) }];
  await set(`logbook/${id}`, { stops, clockCorrectionMs: 0, taps: [tap], setbacks: [], photos });

  await phone.tap(stops[1], start);

  expect(await get(`logbook/${id}`)).toMatchObject({
    taps: [tap, { deed: start }],
    waitingPhotos: [{ tapId: tap.id, reference: "H-1001" }],
    photos: [],
  });
  expect(await (await openTab(id)).photoOf(tap.id)).toBe("two bags");
});
