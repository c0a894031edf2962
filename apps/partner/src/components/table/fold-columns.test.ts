import { expect, test } from "vitest";
import { foldColumns } from "./fold-columns.ts";

const columns = [
  { sort: "a" },
  { sort: "b", fold: { under: "c", turn: 1 } },
  { sort: "c", fold: { under: "a", turn: 2 } },
  { sort: "d", fold: { under: "missing", turn: 1 } },
];

test.each([
  ["with room, each column stands alone", 0, "a b c d"],
  ["a column folds in its turn, unless the table lacks its host", 1, "a cb d"],
  ["a host that folds takes its own with it", 2, "acb d"],
])("%s", (_, turns, layout) => {
  const stacks = foldColumns(columns, (column) => column, turns);
  expect(stacks.map((stack) => stack.map(({ sort }) => sort).join("")).join(" ")).toBe(layout);
});
