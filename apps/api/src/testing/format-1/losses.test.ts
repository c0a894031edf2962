import { expect, test } from "vitest";
import { losses } from "./losses.ts";

const old = { total: 69, quote: null, lines: [{ name: "Shirt" }, { name: "Suit" }] };

test("new fields and new entries are no loss", () => {
  const lines = [{ name: "Shirt", unit: "piece" }, { name: "Rug" }, { name: "Suit" }];

  expect(losses(old, { ...old, lines, branch: "Marina" })).toEqual([]);
});

test.each([
  [{ total: 70 }, [".total: was 69, is 70"]],
  [{ total: "69" }, ['.total: was 69, is "69"']],
  [{ quote: undefined }, [".quote: was null, is missing"]],
  [{ lines: [{ name: "Suit" }] }, ['.lines[0]: lost {"name":"Shirt"}']],
  [{ lines: [{ name: "Suit" }, { name: "Rug" }, { name: "Shirt" }] }, ['.lines[1]: lost {"name":"Suit"}']],
])("%j is a loss", (change, expected) => {
  expect(losses(old, { ...old, ...change })).toEqual(expected);
});
