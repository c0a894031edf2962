import { expect, test } from "vitest";
import { sortRows } from "./sort-rows.ts";

test.each([
  ["capitals do not come first", ["b", "C", "a"], "asc", ["a", "b", "C"]],
  ["a number in a name counts as one", ["Van 10", "Van 9"], "asc", ["Van 9", "Van 10"]],
  ["fractions are numbers", [4.5, 4.25, 0], "desc", [4.5, 4.25, 0]],
  ["blanks come last going up", [null, 2, 0], "asc", [0, 2, null]],
  ["blanks come last going down", ["", "a", "b"], "desc", ["b", "a", ""]],
])("%s", (_, rows, direction, sorted) => {
  expect(sortRows(rows, (row) => row, direction)).toEqual(sorted);
});

test("ties keep their usual order in either direction", () => {
  for (const direction of ["asc", "desc"])
    expect(sortRows(["b", "a", "c"], () => 1, direction)).toEqual(["b", "a", "c"]);
});
