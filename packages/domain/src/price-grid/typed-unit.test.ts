import { expect, test } from "vitest";
import { readUnit } from "./typed-unit.ts";

test.each([
  ["piece", ["", "pc", "PCS", "Per piece", "each", "Nos.", "قطعة", "للقطعة"]],
  ["pair", ["Pair", "per pair", "1 pair", "زوج"]],
  ["kg", ["per kg", "/KG", "kilo", "كغ", "للكيلو"]],
  ["metre", ["m", "Meter", "running metre", "متر"]],
  ["m2", ["sqm", "m²", "Sq. Mtr", "per square metre", "م²", "متر مربع", "للمتر المربع"]],
  [undefined, ["sq ft", "yard", "2 pcs", "dozen"]],
])("%s is written as %j", (unit, spellings) => {
  expect(spellings.map(readUnit)).toEqual(spellings.map(() => unit));
});
