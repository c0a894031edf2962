import { roundChanges } from "@hamper/domain/stops/round-changes";
import { keepUp } from "@hamper/domain/stops/seen-round";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createFleet } from "../../testing/planning.ts";

const noNews = { stops: [], isReordered: false };

/** At 09:30 Ali's phone has seen his three planned pickups. `news` is what its next round would tell him. */
async function aliWithAPlan() {
  const fleet = await createFleet();
  const orders = [await fleet.acceptAt(1), await fleet.acceptAt(2), await fleet.acceptAt(3)];
  await fleet.arrange([orders]);
  fleet.clock.set("2027-01-12 09:30");
  let seen = null;
  async function news() {
    const round = await dataOf(fleet.ali.get("/api/stops"));
    seen = keepUp(seen, round, []);
    return roundChanges(seen, round);
  }
  expect(await news()).toEqual(noNews);
  return { ...fleet, orders, news };
}

test("the planner's new order is news on the phone, until it is undone", async () => {
  const { orders, arrange, undoLatest, news } = await aliWithAPlan();

  await arrange([orders.toReversed()]);
  expect(await news()).toEqual({ stops: [], isReordered: true });

  await dataOf(undoLatest());
  expect(await news()).toEqual(noNews);
});

test("a van that runs late, or takes its stops in its own order, hears no news of it", async () => {
  const { ali, orders, clock, news } = await aliWithAPlan();
  clock.set("2027-01-12 10:50");
  const [tappedAt, deed] = [+clock.now(), { kind: "start" }];
  const tap = { id: crypto.randomUUID(), orderId: orders[2].id, leg: "pickup", attempt: 1, deed, tappedAt };

  await dataOf(ali.put("/api/van/position", { lat: 25.3, lng: 55.4, accuracyMetres: 10, ageMs: 0 }));
  await dataOf(ali.post("/api/taps", { ...tap, technicianId: ali.id, sentAt: tappedAt }));

  expect(await news()).toEqual(noNews);
});

test("a driver who is marked off is told so, with the stops that went, until it is undone", async () => {
  const { ali, change, undoLatest, news } = await aliWithAPlan();

  await dataOf(change({ kind: "shift", technicianId: ali.id, was: "usual", shift: "off" }));
  expect(await news()).toMatchObject({
    shift: { hours: null },
    stops: Array(3).fill({ kind: "taken_away" }),
  });

  await dataOf(undoLatest());
  expect(await news()).toEqual(noNews);
});
