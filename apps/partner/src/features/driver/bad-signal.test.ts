import { Refusal } from "@hamper/domain/refusal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { aliOnTheRoad, openTab, photoRoute, stopsRoute, tapsRoute } from "../../testing/driver.ts";

const tab = fc.nat(1);
const mishap = fc.constantFrom(
  "no signal",
  "lost answer",
  "outage",
  new Refusal("internal", "Something went wrong"),
  new Refusal("unauthenticated", "Please sign in"),
);
const step = fc.oneof(
  fc.record({ does: fc.constant("tap"), tab, stop: fc.nat(1), withPhoto: fc.boolean() }),
  fc.record({ does: fc.constant("synchronise"), tab, waits: fc.boolean() }),
  fc.record({ does: fc.constant("fail"), route: fc.constantFrom(tapsRoute, stopsRoute, photoRoute), mishap }),
);

test("whatever the signal does to two tabs, each tap counts once, in order, with its own photo", async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: "max" }), playDay), {
    seed: 1,
    numRuns: 40,
  });
});

/** Each tap has its number as its note and as its photo. */
async function playDay(steps) {
  const { id, stops, office, phone } = await aliOnTheRoad();
  const tabs = [phone, await openTab(id)];
  const made = [];
  const runs = [];

  for (const { does, tab, stop, withPhoto, waits, route, mishap } of steps) {
    if (does === "fail") office.failNext(route, mishap);
    if (does === "synchronise") runs.push(tabs[tab].synchronise().catch(() => "failed"));
    if (waits) await runs.at(-1);
    if (does === "tap") {
      const note = `Tap ${made.length}`;
      made.push({ note, photo: withPhoto ? note : undefined });
      await tabs[tab].tap(stops[stop], { kind: "fail", note }, made.at(-1).photo);
    }
    const { taps: waiting } = await phone.logbook();
    expect(new Set([...office.taps, ...waiting].map((tap) => tap.id)).size).toBe(made.length);
  }

  await Promise.all(runs);
  office.recover();
  await phone.synchronise();
  // A tab that is already sending photos would not wait for them.
  await (await openTab(id)).sendPhotos();

  expect(office.taps.map(({ id, deed }) => ({ note: deed.note, photo: office.photos.get(id) }))).toEqual(
    made,
  );
  expect(await phone.logbook()).toMatchObject({ taps: [], waitingPhotos: [], setbacks: [], lostPhotos: [] });
}
