import { expect, test } from "vitest";
import { parseInput } from "../input/parse-input.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { Areas } from "./area.ts";
import { defaultAreas } from "./default-areas.ts";

const deira = {
  id: "dubai-deira",
  emirate: "dubai",
  name: "Deira",
  nameAr: "ديرة",
  latitude: 25.271,
  longitude: 55.312,
  served: true,
};

test("the list that we ship is valid, all served, and named in both languages", () => {
  expect(parseInput(Areas, defaultAreas)).toEqual(defaultAreas);
  expect(defaultAreas).toContainEqual(deira);
  expect(new Set(defaultAreas.map(({ emirate }) => emirate)).size).toBe(7);
  expect(defaultAreas.filter(({ served, nameAr }) => !served || !/^[ء-ي\d ()]+$/.test(nameAr))).toEqual([]);
});

test("a partner's own area needs no Arabic name, and may share a name across emirates", () => {
  const own = { ...deira, id: "own", emirate: "ajman", name: " Deira ", nameAr: undefined };
  expect(parseInput(Areas, [deira, own])[1]).toEqual({ ...own, name: "Deira", nameAr: "" });
});

test.each([
  [{ name: " - " }, "This field is required"],
  [{ name: "x".repeat(81) }, "80 characters"],
  [{ emirate: "muscat" }, "emirate"],
  [{ latitude: 55.312, longitude: 25.271 }, "outside the UAE. Please enter a number from 22.5 to 26.5"],
  [{ longitude: 5.531 }, "from 51 to 56.5"],
  [{ id: "dubai-deira" }, "Naif, Dubai has the same id as another area"],
  [{ name: "al-DEIRAH" }, "al-DEIRAH, Dubai is already in the list"],
])("an edit is refused with its cause (%#)", (change, cause) => {
  const edited = [deira, { ...deira, id: "naif", name: "Naif", ...change }];
  expect(refusalOf(() => parseInput(Areas, edited))?.message).toContain(cause);
});
