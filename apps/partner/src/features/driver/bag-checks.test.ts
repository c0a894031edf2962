import { randomUUID } from "node:crypto";
import { Refusal } from "@hamper/domain/refusal";
import { strandedIn } from "@hamper/domain/stops/round-changes";
import { expect, test } from "vitest";
import { aliOnTheRoad, bagsRoute, kindsOf, openTab, start, stopsRoute } from "../../testing/driver.ts";

async function aliAtTheShop() {
  const road = await aliOnTheRoad({ leg: "delivery", bagsExpected: 3 });
  await road.phone.synchronise();
  return { ...road, sent: () => road.office.requestsTo(bagsRoute) };
}

test("of the counts made with no signal, each delivery's last outlives a reload and is sent", async () => {
  const { id, stops, phone, sent } = await aliAtTheShop();
  await phone.load(stops[0], 3);
  await phone.load(stops[1], 3);
  await phone.load(stops[0], 2);

  await (await openTab(id)).synchronise();

  expect(sent()).toHaveLength(2);
  expect(await phone.logbook()).toMatchObject({
    bagChecks: [],
    stops: [{ bagsLoaded: 2 }, { bagsLoaded: 3 }],
  });
});

test("scans that come faster than the screen each count one bag, up to those that there are", async () => {
  const { phone } = await aliAtTheShop();

  const readings = await Promise.all([1, 2, 3, 4].map(() => phone.scan("H-1001")));

  expect(readings.map(({ verdict }) => verdict)).toEqual(["load", "load", "load", "all_in"]);
  expect((await phone.logbook()).bagChecks).toMatchObject([{ bags: 3 }]);
});

test("a check whose answer is lost goes again under its key, and under a new one if that is spent", async () => {
  const { stops, office, phone, sent } = await aliAtTheShop();
  await phone.load(stops[0], 3);
  office.failNext(bagsRoute, "lost answer", new Refusal("answer_lost", "It may have been saved"));

  await expect(phone.synchronise()).rejects.toThrow();
  await phone.synchronise();

  const [first, second, third] = sent().map(({ headers }) => headers["idempotency-key"]);
  expect([second === first, third === first]).toEqual([true, false]);
  expect((await phone.logbook()).bagChecks).toEqual([]);
});

test("a tick stays when its answer comes but the stops do not", async () => {
  const { stops, office, phone } = await aliAtTheShop();
  await phone.load(stops[0], 3);
  office.failNext(stopsRoute, "no signal");

  await expect(phone.synchronise()).rejects.toThrow();

  expect(await phone.logbook()).toMatchObject({ bagChecks: [], stops: [{ bagsLoaded: 3 }, {}] });
});

test("a count that is changed while the first is on its way is sent after it", async () => {
  const { stops, office, phone } = await aliAtTheShop();
  await phone.load(stops[0], 3);
  const held = office.holdNext(bagsRoute);
  const sending = phone.synchronise();
  const letGo = await held;

  await phone.load(stops[0], 0);
  letGo();
  await sending;

  expect(await phone.logbook()).toMatchObject({ bagChecks: [], stops: [{ bagsLoaded: 0 }, {}] });
});

test("a check of a delivery that has gone is dropped, and one that fails waits but holds up no tap", async () => {
  const { stops, office, phone } = await aliAtTheShop();
  await phone.load(stops[0], 3);
  office.cancelled.add(stops[0].orderId);
  await phone.synchronise();
  await phone.load(stops[1], 3);
  await phone.tap(stops[1], start);
  office.failNext(bagsRoute, new Refusal("internal", "Something went wrong"));

  await phone.synchronise();

  expect(kindsOf(office)).toEqual(["start"]);
  expect((await phone.logbook()).bagChecks).toMatchObject([{ orderId: stops[1].orderId }]);
});

test("bags that were loaded with no signal are to be handed back, if their delivery went meanwhile", async () => {
  const { stops, office, phone } = await aliAtTheShop();
  for (const stop of stops) await phone.load(stop, 3);
  await phone.load(stops[1], 0);
  for (const { orderId } of stops) office.cancelled.add(orderId);

  await phone.synchronise();

  const changes = await phone.changes();
  expect(changes.stops).toHaveLength(2);
  expect(strandedIn(changes)).toMatchObject([{ reference: "H-1001" }]);
});

test("a new delivery that is loaded and then taken away is news, though its coming was never read", async () => {
  const { stops, office, phone } = await aliAtTheShop();
  const added = { ...stops[0], orderId: randomUUID(), reference: "H-1003" };
  stops.push(added);
  await phone.synchronise();
  await phone.load(added, 3);
  await phone.synchronise();

  office.cancelled.add(added.orderId);
  await phone.synchronise();

  expect(strandedIn(await phone.changes())).toMatchObject([{ reference: "H-1003" }]);
});
