import { expect, test } from "vitest";
import { areaLabel } from "../areas/area-label.ts";
import { defaultAreas } from "../areas/default-areas.ts";
import { areaOfAddress, areasAtEnd, withStreet } from "./typed-address.ts";

test.each([
  ["dubai mar", "", "Dubai Marina, Dubai"],
  ["Villa 12, deira", "Villa 12", "Deira, Dubai"],
  ["Bay Square 7 business bay", "Bay Square 7", "Business Bay, Dubai"],
  ["Al Barsha 2", "Al Barsha 2", "Al Barsha, Dubai"],
  ["فيلا 12، ديرة", "فيلا 12", "Deira, Dubai"],
])("“%s” is “%s” in %s", (typed, street, area) => {
  const [first] = areasAtEnd(defaultAreas, typed);
  expect([first.street, areaLabel(first.area)]).toEqual([street, area]);
});

test.each([
  ["Marina Gate 1, Dubai Marina", "", "Dubai Marina"],
  ["Villa 12, deira", "", "Deira"],
  ["Flat 4, Al Barsha 2, Dubai", "", "Al Barsha"],
  ["Deira Tower", "Al Quoz", "Al Quoz"],
  ["Marina Gate 1", "", undefined],
  ["Tower 3, Al Nahda", "", undefined],
])("“%s”, with the area “%s”, is routed to %s", (street, area, name) => {
  expect(areaOfAddress(defaultAreas, { street, area })?.name).toBe(name);
});

test.each(["", "de", "Xylophone Works"])("“%s” suggests no area", (typed) => {
  expect(areasAtEnd(defaultAreas, typed)).toEqual([]);
});

test.each([
  ["", "M", true],
  ["Marina Gate", "Marina Gate 1", true],
  ["Marina Gate", "1Marina Gate", true],
  ["Marina Gate", "", false],
  ["Marina Gate", "Burj Khalifa", false],
])("from “%s” to “%s”, keeping the pin is %s", (before, after, kept) => {
  const location = { lat: 25.08, lng: 55.14 };
  expect(withStreet({ street: before, location }, after)).toEqual({
    street: after,
    location: kept ? location : null,
  });
});
