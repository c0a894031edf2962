import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultAreas } from "./default-areas.ts";
import { searchAreas } from "./search-areas.ts";

const search = (text) => searchAreas(defaultAreas, text).map(({ id }) => id);

test.each([
  ["dubai-al-barsha", ["barsha", "AL BARS", "al-barsha", "albar sha", "El Barsha", "Barsha 1", "برشا"]],
  ["dubai-jumeirah-lake-towers", ["JLT", "jl", "J.L.T.", "lake tow", "jumeira lakes towers", "بحيرات جميرا"]],
  ["dubai-jumeirah-village-circle", ["jvc", "village circle"]],
  ["dubai-jumeirah", ["Jumeira", "jumairah", "جُمَيْرا"]],
  ["dubai-barsha-heights", ["tecom"]],
  ["dubai-business-bay", ["businessbay", "bay business"]],
  ["dubai-dubai-marina", ["marina", "مارينا"]],
  ["dubai-deira", ["Déira", "diera", "ديره", "ديـــرة"]],
  ["dubai-zaabeel", ["Za’abeel", "zabeel"]],
  ["dubai-umm-suqeim", ["um sukeim", "umm suqaim", "ام سقيم"]],
  ["dubai-al-qusais", ["gusais"]],
  ["dubai-damac-hills-2", ["damac hills 2", "داماك هيلز ٢"]],
  ["abu-dhabi-al-reem-island", ["reem"]],
  ["abu-dhabi-yas-island", ["yas", "جزيره ياس"]],
  ["sharjah-muwaileh", ["muweilah"]],
  ["sharjah-al-nahda", ["nahda shar", "النهدة الشارقة"]],
])("%s comes first for %j", (id, spellings) => {
  expect(spellings.map((text) => search(text)[0])).toEqual(spellings.map(() => id));
});

test("a whole name comes before longer ones, and a shared name is offered in each emirate", () => {
  expect(search("barsha")).toEqual(["dubai-al-barsha", "dubai-al-barsha-south", "dubai-barsha-heights"]);
  expect(search("al nahda")).toEqual(["dubai-al-nahda", "sharjah-al-nahda"]);
});

test("an emirate offers its areas, blank text all of them, and an unknown place none", () => {
  expect(search("fujairah")).toHaveLength(8);
  expect(search(" ")).toHaveLength(defaultAreas.length);
  expect(["Manchester", "(.*", "99"].flatMap(search)).toEqual([]);
});

test("an area stays on offer at every keystroke of either name", () => {
  const property = fc.property(
    fc.constantFrom(...defaultAreas),
    fc.constantFrom("name", "nameAr"),
    (area, language) => {
      const keystrokes = [...area[language]].map((_, index) => area[language].slice(0, index + 1));
      expect(keystrokes.filter((text) => searchAreas([area], text).length === 0)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1 });
});
