import { Refusal } from "@hamper/domain/refusal";
import { expect, test } from "vitest";
import {
  aliOnTheRoad,
  complete,
  kindsOf,
  openTab,
  photoRoute,
  refuseToStore,
  start,
  stopsRoute,
} from "../../testing/driver.ts";

const photosAt = (office) => [...office.photos.values()];
const referencesOf = (photos) => photos.map(({ reference }) => reference);

/** Both stops are collected with a photo. The office has the taps, and the signal went before the photos. */
async function twoPhotosWaiting() {
  const { stops, office, phone, ...rest } = await aliOnTheRoad();
  await phone.tap(stops[0], complete, "first door");
  await phone.tap(stops[1], complete, "second door");
  office.failNext(stopsRoute, "no signal");
  await expect(phone.synchronise()).rejects.toThrow();
  return { stops, office, phone, ...rest };
}

test("a photo waits for its tap, then follows it and leaves the phone", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], complete, "first door");
  const [{ id: tapId }] = (await phone.logbook()).taps;
  await phone.sendPhotos();
  expect(office.requestsTo(photoRoute)).toHaveLength(0);
  expect(await phone.photoOf(tapId)).toBe("first door");

  await phone.synchronise();

  await expect.poll(() => phone.photoOf(tapId)).toBeUndefined();
  expect(office.requestsTo(photoRoute)).toHaveLength(1);
  expect(office.photos.get(tapId)).toBe("first door");
  expect(await phone.logbook()).toMatchObject({ waitingPhotos: [], lostPhotos: [] });
});

test("asked twice at once, it uploads each photo once", async () => {
  const { office, phone } = await twoPhotosWaiting();

  await Promise.all([phone.sendPhotos(), phone.sendPhotos()]);

  expect(office.requestsTo(photoRoute)).toHaveLength(2);
  expect(photosAt(office)).toEqual(["first door", "second door"]);
});

test("a tap does not wait for a photo on a weak signal", async () => {
  const { stops, office, phone } = await twoPhotosWaiting();
  const held = office.holdNext(photoRoute);
  await phone.synchronise();
  const letGo = await held;

  await phone.tap(stops[0], start);
  await phone.synchronise();

  expect(kindsOf(office)).toEqual(["complete", "complete", "start"]);
  letGo();
  await expect.poll(() => photosAt(office)).toEqual(["first door", "second door"]);
});

test.each(["lost answer", "no signal", "outage", new Refusal("unauthenticated", "Please sign in")])(
  "after %s a photo holds up no other, outlives a reload and is sent",
  async (mishap) => {
    const { id, office, phone } = await twoPhotosWaiting();
    office.failNext(photoRoute, mishap);

    await phone.sendPhotos();
    expect(photosAt(office)).toContain("second door");
    expect(referencesOf((await phone.logbook()).waitingPhotos)).toEqual(["H-1001"]);
    await (await openTab(id)).sendPhotos();

    expect(photosAt(office).sort()).toEqual(["first door", "second door"]);
    expect(await phone.logbook()).toMatchObject({ waitingPhotos: [], lostPhotos: [] });
  },
);

test("a photo that another tab sent first is not called lost", async () => {
  const { id, office, phone } = await twoPhotosWaiting();
  const held = office.holdNext(photoRoute);
  const slowTab = phone.sendPhotos();
  const letGo = await held;

  await (await openTab(id)).sendPhotos();
  letGo();
  await slowTab;

  expect(photosAt(office)).toEqual(["first door", "second door"]);
  expect(await phone.logbook()).toMatchObject({ waitingPhotos: [], lostPhotos: [] });
});

test.each(["invalid", "too_large"])(
  "a photo refused as %s is reported lost, and not tried again",
  async (code) => {
    const { office, phone } = await twoPhotosWaiting();
    office.failNext(photoRoute, new Refusal(code, "That is no photo"));

    await phone.sendPhotos();
    await phone.sendPhotos();

    expect(referencesOf((await phone.logbook()).lostPhotos)).toEqual(["H-1001"]);
    expect(photosAt(office)).toEqual(["second door"]);
  },
);

test("a photo with no room is sent from memory, or reported lost after a reload", async () => {
  const { id, stops, office, phone } = await aliOnTheRoad();
  refuseToStore((value) => value instanceof ArrayBuffer);
  await phone.tap(stops[0], complete, "first door");
  await phone.synchronise();
  await expect.poll(async () => (await phone.logbook()).waitingPhotos).toEqual([]);

  await phone.tap(stops[1], complete, "second door");
  await (await openTab(id)).synchronise();

  await expect.poll(async () => referencesOf((await phone.logbook()).lostPhotos)).toEqual(["H-1002"]);
  expect(photosAt(office)).toEqual(["first door"]);
  expect(kindsOf(office)).toEqual(["complete", "complete"]);
});
