import { Refusal } from "@hamper/domain/refusal";
import { expect, test, vi } from "vitest";
import {
  aliOnTheRoad,
  arrive,
  complete,
  kindsOf,
  openTab,
  refuseToStore,
  start,
  statesOn,
  stopsRoute,
  tapsRoute,
} from "../../testing/driver.ts";

test("taps reach the office oldest first, each with when it was made and when it was sent", async () => {
  const { id, stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  vi.setSystemTime("2027-01-12T10:20+04:00");
  await phone.tap(stops[0], arrive);
  vi.setSystemTime("2027-01-12T11:00+04:00");

  await phone.synchronise();

  const sent = { technicianId: id, orderId: stops[0].orderId, sentAt: Date.parse("2027-01-12T11:00+04:00") };
  expect(office.taps).toMatchObject([
    { ...sent, deed: start, tappedAt: Date.parse("2027-01-12T10:00+04:00") },
    { ...sent, deed: arrive, tappedAt: Date.parse("2027-01-12T10:20+04:00") },
  ]);
  expect(await phone.logbook()).toMatchObject({ taps: [], setbacks: [] });
  expect(await statesOn(phone)).toEqual(["arrived", "assigned"]);
});

test("asked twice at once, it sends each tap once, and the older answer does not win", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  const held = office.holdNext(stopsRoute);
  const first = phone.synchronise();
  const letGo = await held;
  await phone.tap(stops[0], start);

  const others = [phone.synchronise(), phone.synchronise()];
  letGo();
  await Promise.all([first, ...others]);

  expect(office.requestsTo(tapsRoute)).toHaveLength(1);
  expect(await statesOn(phone)).toEqual(["started", "assigned"]);
});

test("a tap made while another is on its way is kept, and follows it", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  const held = office.holdNext(tapsRoute);
  const run = phone.synchronise();
  const letGo = await held;

  await phone.tap(stops[0], arrive);
  letGo();
  await run;

  expect(kindsOf(office)).toEqual(["start", "arrive"]);
});

test.each([
  ["its answer is lost", "lost answer"],
  ["there is no signal", "no signal"],
  ["a proxy answers for the server", "outage"],
  ["the server fails", new Refusal("internal", "Something went wrong")],
  ["the server is busy", new Refusal("rate_limited", "Too many attempts")],
])("when %s, a tap and its cash outlive a reload and count once", async (_, mishap) => {
  const { id, stops, office, phone } = await aliOnTheRoad();
  const payment = { method: "cash", amountFils: 6500 };
  await phone.tap(stops[0], { ...complete, payment });
  await phone.tap(stops[1], start);
  office.failNext(tapsRoute, mishap);

  await expect(phone.synchronise()).rejects.toThrow();
  expect(kindsOf(await phone.logbook())).toEqual(["complete", "start"]);
  await (await openTab(id)).synchronise();

  expect(office.taps).toMatchObject([{ deed: { payment } }, { deed: start }]);
  expect(kindsOf(await phone.logbook())).toEqual([]);
});

test("a tap whose answer the phone cannot save is sent again", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  const fullPhone = refuseToStore(() => true);

  await expect(phone.synchronise()).rejects.toThrow("The phone is full");
  fullPhone.mockRestore();
  await phone.synchronise();

  expect(office.requestsTo(tapsRoute)).toHaveLength(2);
  expect(kindsOf(office)).toEqual(["start"]);
});

test("with no signal the last stops stay, and an answered tap already shows in them", async () => {
  const { stops, office, phone } = await aliOnTheRoad();
  await phone.tap(stops[0], start);
  office.failNext(stopsRoute, "no signal");

  await expect(phone.synchronise()).rejects.toMatchObject({ code: "unreachable" });

  expect(await statesOn(phone)).toEqual(["started", "assigned"]);
});

test("a phone whose clock is an hour slow is corrected, until its clock is put right", async () => {
  const { office, phone } = await aliOnTheRoad();
  office.clockAheadMs = 3_600_000;
  await phone.synchronise();
  expect((await phone.logbook()).clockCorrectionMs).toBe(3_600_000);

  office.clockAheadMs = 0;
  await phone.synchronise();

  expect((await phone.logbook()).clockCorrectionMs).toBe(0);
});
