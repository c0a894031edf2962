import { expect, test } from "vitest";
import { holdRows } from "./hold-rows.ts";

test.each([
  ["an arrival waits", "abc", "xabc", false, "", 1],
  ["a row that left keeps its place", "abc", "ac", false, "b", 0],
  ["a new order of rows is not followed", "abc", "cab", false, "", 0],
  ["the last row of the last page has really left", "abc", "xab", false, "c", 1],
  ["a row pushed onto the next page is not spent", "abc", "xab", true, "", 1],
  ["a row pulled from the next page is not new", "abc", "acd", true, "b", 0],
  ["the page's last row can leave too", "abc", "abd", true, "c", 0],
  ["an arrival and a departure on a full page", "abc", "xac", true, "b", 1],
])("%s", (_, shown, fresh, hasMore, spent, waiting) => {
  expect(holdRows([...shown], [...fresh], (id) => id, hasMore)).toEqual({
    rows: [...shown],
    spent: new Set(spent),
    waiting,
  });
});

test("a row that stays shows what it now holds", () => {
  const { rows } = holdRows([{ id: "a", version: 1 }], [{ id: "a", version: 2 }], ({ id }) => id);
  expect(rows).toEqual([{ id: "a", version: 2 }]);
});
