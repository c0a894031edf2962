import { expect, test } from "vitest";
import { countsOf, withPick } from "./counting.ts";
import { currentRow, itemOf, rowFor } from "./rows.ts";

const shirt = { id: "item:shirt", name: "Shirt", nameAr: "", priceFils: 1000, byWeight: null };
const carpet = { ...shirt, id: "item:carpet", unit: "m2" };
const wash = { ...shirt, id: "wash-fold", byWeight: { includedKg: 6, perKgFils: 1083 } };

const line = (rate, measure, note = "") => ({ ...rowFor(rate), measure, note });
const picked = (rows, rate, change) =>
  withPick(rows, rate, change).rows.map(({ measure, note }) => measure + note);

test("a pick adds to its line, exactly", () => {
  expect(picked([line(shirt, "٢")], shirt, 3)).toEqual(["5"]);
  expect(picked([line(carpet, "0,1")], carpet, 0.2)).toEqual(["0.3"]);
  expect(picked([line(wash, "2,5")], wash, 4250)).toEqual(["6.75"]);
});

test("clean shirts do not join the one with a stain, but a weight stays on one line", () => {
  expect(picked([line(shirt, "1", " ink")], shirt, 4)).toEqual(["1 ink", "4"]);
  expect(picked([line(wash, "3", " damp")], wash, 4000)).toEqual(["7 damp"]);
});

test("taking off begins at the last line, and a line that comes to nothing goes", () => {
  const rows = [line(shirt, "3", " ink"), line(carpet, "7.5"), line(shirt, "2")];

  expect(countsOf(rows).get(shirt.id)).toBe(5);
  expect(picked(rows, shirt, -3)).toEqual(["2 ink", "7.5"]);
  expect(picked(rows, carpet, -7.5)).toEqual(["3 ink", "2"]);
});

test("a quantity is never read in a new unit, and a pick begins a line in that unit", () => {
  const byThePiece = { ...carpet, unit: undefined };
  const rows = [currentRow(line(carpet, "6"), [byThePiece])];

  expect(itemOf(rows[0])).toBeUndefined();
  expect(picked(rows, byThePiece, 1)).toEqual(["6", "1"]);
  expect(itemOf(currentRow(rows[0], [carpet]))).toMatchObject({ quantity: 6, unit: "m2" });
});
