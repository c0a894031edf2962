import { expect, test } from "vitest";
import { areaLabel } from "./area-label.ts";
import { defaultAreas } from "./default-areas.ts";
import { findArea } from "./find-area.ts";

test.each([
  ["JLT", "dubai-jumeirah-lake-towers"],
  ["jumeirah lakes towers", "dubai-jumeirah-lake-towers"],
  ["Barsha", "dubai-al-barsha"],
  ["Al Barsha 1, Dubai", "dubai-al-barsha"],
  ["Damac Hills 2", "dubai-damac-hills-2"],
  ["Marina", "dubai-dubai-marina"],
  ["جزيرة ياس، أبوظبي", "abu-dhabi-yas-island"],
  ["Al Nahda (Sharjah)", "sharjah-al-nahda"],
])("%s is %s", (text, id) => {
  expect(findArea(defaultAreas, text)?.id).toBe(id);
});

test.each(["", "Al", "Dubai", "Bars", "Al Nahda", "Deira, Sharjah", "Manchester"])(
  "%j is not guessed at",
  (text) => {
    expect(findArea(defaultAreas, text)).toBeNull();
  },
);

test("every area is found again by its label, picked or typed", () => {
  expect(defaultAreas.map((area) => findArea(defaultAreas, areaLabel(area)))).toEqual(defaultAreas);
  expect(defaultAreas.map((area) => findArea([area], areaLabel(area).toUpperCase()))).toEqual(defaultAreas);
});
