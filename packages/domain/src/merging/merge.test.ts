import fc from "fast-check";
import { expect, test } from "vitest";
import { merge } from "./merge.ts";

/** A record's independent cells, by the path at which `build` puts each. A row whose cell is null is absent. */
const cells = ["name", "company.name", "company.trn", "prices.shirt", "prices.suit", "prices.abaya"];
const value = fc.constantFrom("a", "b", "c", null);
const state = fc.record(Object.fromEntries(cells.map((cell) => [cell, value])));
const edit = fc.dictionary(fc.constantFrom(...cells), value);
const rowsOf = (record) => ({
  ...record,
  prices: record.prices.toSorted((a, b) => a.id.localeCompare(b.id)),
});

function build(cell) {
  return {
    name: cell.name,
    company: { name: cell["company.name"], trn: cell["company.trn"] },
    prices: ["abaya", "shirt", "suit"]
      .map((id) => ({ id, price: cell[`prices.${id}`] }))
      .filter(({ price }) => price !== null),
  };
}

test("two edits lose nothing, clash only where both changed one thing differently, and settle either way", () => {
  let clashed = 0;
  const property = fc.property(state, edit, edit, (was, myEdit, theirEdit) => {
    const [mine, theirs] = [myEdit, theirEdit].map((changes) => ({ ...was, ...changes }));
    const changedBy = (side) => cells.filter((cell) => side[cell] !== was[cell]);
    const over = (under, side) =>
      build({ ...under, ...Object.fromEntries(changedBy(side).map((cell) => [cell, side[cell]])) });
    const contested = changedBy(mine).filter((cell) => ![was[cell], mine[cell]].includes(theirs[cell]));
    const versions = { was: build(was), mine: build(mine), theirs: build(theirs) };

    const merged = merge(versions);
    clashed += contested.length;

    expect(merged.clashes).toHaveLength(contested.length);
    expect(rowsOf(merged.value)).toEqual(over(theirs, mine));
    // A form does this on every render, so doing it again must change nothing.
    const again = merge({ ...versions, was: merged.was, mine: merged.value });
    expect([rowsOf(again.value), again.clashes.length]).toEqual([rowsOf(merged.value), contested.length]);
    for (const [side, expected] of [
      ["mine", over(theirs, mine)],
      ["theirs", over(mine, theirs)],
    ]) {
      const settled = merge(versions, Object.fromEntries(merged.clashes.map(({ field }) => [field, side])));
      expect(rowsOf(settled.value)).toEqual(expected);
      expect(merge({ ...versions, was: settled.was, mine: settled.value }).clashes).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(clashed).toBeGreaterThan(200);
});

test("ticks merge one by one", () => {
  const { value, clashes } = merge({ was: ["a", "b"], mine: ["b", "c"], theirs: ["a", "b", "d"] });
  expect([value, clashes]).toEqual([["b", "c", "d"], []]);
});

test("half of one slot, pin or day's hours is never joined to half of another", () => {
  const record = (one, other) => ({
    pickupDetails: { date: one, time: other },
    address: { location: { lat: one, lng: other } },
    openingHours: [{ opens: one, closes: other }, null],
  });
  const { clashes } = merge({ was: record(1, 1), mine: record(2, 1), theirs: record(1, 2) });
  expect(clashes.map(({ field }) => field)).toEqual(["pickupDetails", "address.location", "openingHours.0"]);
});

test("two lines of one name are two lines", () => {
  const shirts = (...counts) => counts.map((quantity) => ({ id: "shirt", quantity }));
  expect(merge({ was: shirts(1, 2), mine: shirts(5, 2), theirs: shirts(1, 7) }).value).toEqual(shirts(5, 7));
});
