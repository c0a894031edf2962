import { expect, test } from "vitest";
import { drawingOf } from "./drawing-of.ts";

test.each([
  ["Shirt", "shirt"],
  ["T-Shirts", "t-shirt"],
  ["Dress shirt", "shirt"],
  ["Shirt dress", "dress"],
  ["Evening dresses", "dress"],
  ["Suit (2 pieces)", "suit"],
  ["Abaya with sheila", "abaya"],
  ["Child's kandura", "kandura"],
  ["Duvet cover", "bed"],
  ["Prayer mat", "carpet"],
  ["تي شيرت", "t-shirt"],
  ["كندوره صوف", "kandura"],
  ["قميص بدلة", "shirt"],
  ["الستائر", "curtain"],
  ["Mattress", "hanger"],
  ["constructor", "hanger"],
  ["", "hanger"],
])("%s is drawn as %s", (name, drawing) => {
  expect(drawingOf({ name })).toBe(drawing);
});

test("a name that says nothing falls back on the other language, then on the category", () => {
  expect(drawingOf({ name: "Mukhawar", nameAr: "فستان مخور", category: "Shoes" })).toBe("dress");
  expect(drawingOf({ name: "Loafers", category: "Shoes" })).toBe("shoe");
  expect(drawingOf({ name: "Loafers", categoryAr: "الأحذية" })).toBe("shoe");
});
