import { expect, test } from "vitest";
import { roundChanges, strandedIn } from "./round-changes.ts";
import { keepUp } from "./seen-round.ts";
import { standingNews, stopNews } from "./stop-news.ts";

const at = (time) => `2027-01-12T${time}+04:00`;
const stop = (reference, time, changes) => ({
  ...{ orderId: reference, reference, leg: "delivery", attempt: 1, state: "assigned", lastTap: null },
  ...{ date: "2027-01-12", time: "09:00-19:00", urgent: false, plannedAt: at(time), expectedAt: at(time) },
  ...{ address: { street: "Marina Gate 1", area: "", details: "1204", location: null }, ...changes },
});
const [a, b, c] = [stop("A", "10:00"), stop("B", "11:00"), stop("C", "12:00")];
const shift = (hours) => ({ shift: { hours, isOnShift: true } });
const round = (stops, changes) => ({
  ...{ now: at("09:30"), today: "2027-01-12", stops },
  ...shift({ starts: "09:00", ends: "18:00" }),
  ...changes,
});

/** The changes after the phone has heard the morning's round, and then each of these. */
function changesAfter(...rounds) {
  const heard = [round([a, b, c]), ...rounds];
  const seen = heard.reduce((before, next) => keepUp(before, next, next.tapped ?? []), null);
  return roundChanges(seen, heard.at(-1));
}

function told(...rounds) {
  const { stops, isReordered } = changesAfter(...rounds);
  return [
    ...stops.map(({ kind, stop }) => `${stop.reference} ${kind}`),
    ...(isReordered ? ["reordered"] : []),
  ];
}

const moved = { ...a, state: "called_off", rescheduled: true };

test.each([
  ["a new stop", [a, stop("D", "10:30"), b, c], ["D added"]],
  ["one given to someone else", [b, c], ["A taken_away"]],
  ["a cancelled one", [{ ...a, state: "called_off" }, b, c], ["A cancelled"]],
  ["one moved to another day", [moved, b, c], ["A rescheduled"]],
  ["one moved to tomorrow", [moved, b, c, { ...a, attempt: 2, date: "2027-01-13" }], ["A rescheduled"]],
  [
    "another slot today",
    [moved, b, c, { ...a, attempt: 2, time: "18:00-19:00", plannedAt: null }],
    ["A new_slot"],
  ],
  [
    "another flat",
    [b, c, { ...a, plannedAt: null, address: { ...a.address, details: "12" } }],
    ["A new_address"],
  ],
  ["one that the office marked as done", [{ ...a, state: "completed" }, b, c], ["A closed"]],
  ["another order", [b, { ...a, plannedAt: at("11:30") }, c], ["reordered"]],
])("%s is news until the office undoes it", (_, stops, news) => {
  expect(told(round(stops), round(stops))).toEqual(news);
  expect(told(round(stops), round([a, b, c]))).toEqual([]);
});

test.each([
  ["the first round", [a, b, c]],
  ["expected times that drift past each other", [b, { ...a, expectedAt: at("11:40") }, c]],
  ["a new plan in the same order", [stop("A", "10:20"), stop("B", "11:40"), c]],
  ["a stop for tomorrow", [a, b, c, stop("D", "10:00", { date: "2027-01-13" })]],
  ["laundry that is sent out", [{ ...a, state: "started" }, b, c]],
])("%s: no news", (_, stops) => {
  expect(told(round(stops))).toEqual([]);
});

test("a technician's own taps, and their undoing, are no news", () => {
  const done = [{ ...a, state: "completed" }, b, c];
  const early = stop("D", "09:00", { date: "2027-01-13", state: "started" });

  expect(told(round(done, { tapped: [a] }), round(done))).toEqual([]);
  expect(told(round(done, { tapped: [a] }), round([a, b, c], { tapped: [a] }))).toEqual([]);
  expect(told(round([early, a, b, c], { tapped: [early] }))).toEqual([]);
});

test("a tap does not hide that the stop's address has changed", () => {
  const elsewhere = { ...a, state: "started", address: { ...a.address, street: "Marina Gate 2" } };

  expect(told(round([elsewhere, b, c], { tapped: [a] }))).toEqual(["A new_address"]);
});

test("a new working day starts with no news", () => {
  const next = { now: "2027-01-13T08:00+04:00", today: "2027-01-13", ...shift(null) };

  expect(changesAfter(round([stop("D", "10:00", { date: "2027-01-13" })], next))).toEqual({
    stops: [],
    isReordered: false,
  });
});

test("a day off and other hours are news, and a shift that simply ends is not", () => {
  const later = { starts: "12:00", ends: "18:00" };
  const ended = { shift: { ...round([]).shift, isOnShift: false } };

  expect(changesAfter(round([a, b, c], shift(null))).shift).toEqual({ hours: null });
  expect(changesAfter(round([a, b, c], shift(later))).shift).toEqual({ hours: later });
  expect(changesAfter(round([a, b, c], shift(null)), round([a, b, c], ended)).shift).toBeUndefined();
});

test("bags that were checked in are pointed out when their stop goes", () => {
  const changes = changesAfter(round([{ ...a, bagsLoaded: 2 }, b, c]), round([c]));

  expect(strandedIn(changes)).toMatchObject([{ reference: "A" }]);
});

test("what is remembered of a stop holds no address", () => {
  const remembered = JSON.stringify(keepUp(null, round([a]), []));

  expect([remembered.includes('"A"'), remembered.includes("Marina")]).toEqual([true, false]);
});

test.each([
  ["started", "called_off", "started", []],
  ["started", "completed", "started", []],
  ["assigned", "started", "assigned", []],
  ["arrived", "arrived", "started", ["taken_back"]],
  ["started", "started", "called_off", ["called_off"]],
])("a stop seen as %s, that the office makes %s and then %s, leaves %j", (first, second, third, left) => {
  const [one, two, three] = [first, second, third].map((state) => [{ ...a, state }]);
  const news = [...stopNews(one, two), ...stopNews(two, three)];

  expect(standingNews(news, keepUp(null, round(one), []).stops, three).map(({ kind }) => kind)).toEqual(left);
});
