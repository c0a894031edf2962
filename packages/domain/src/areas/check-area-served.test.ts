import { expect, test } from "vitest";
import { refusalOf } from "../testing/refusal-of.ts";
import { checkAreaServed } from "./check-area-served.ts";
import { defaultAreas } from "./default-areas.ts";

const dubaiOnly = defaultAreas.map((area) => ({ ...area, served: area.emirate === "dubai" }));
const check = (areas, text) => refusalOf(() => checkAreaServed(areas, text));

test.each(["Yas Island", "A new tower", ""])("%j is served until the list is narrowed", (text) => {
  expect(check(defaultAreas, text)).toBeNull();
  expect(check([], text)).toBeNull();
});

test.each(["jlt", "Al Barsha 2", "ديرة", "Al Nahda, Dubai"])("a Dubai laundry serves %s", (text) => {
  expect(check(dubaiOnly, text)).toBeNull();
});

test.each([
  ["Yas Island", "Sorry, we do not serve Yas Island yet"],
  ["Al Nahda, Sharjah", "Sorry, we do not serve Al Nahda, Sharjah yet"],
  ["Al Nahda", "There is more than one Al Nahda. Please choose yours from the list"],
  ["Muscat", "Sorry, “Muscat” is not among the areas that we serve. Please choose one from the list"],
  [" ", "Please choose your area, so that we can check that we collect there"],
])("a Dubai laundry refuses %j politely", (text, message) => {
  expect(check(dubaiOnly, text)).toEqual({ code: "invalid", message, field: "address.area" });
});

test("a shared name needs no choosing when each of its areas is served", () => {
  const allButHatta = defaultAreas.map((area) => ({ ...area, served: area.name !== "Hatta" }));
  expect(check(allButHatta, "Al Nahda")).toBeNull();
});
