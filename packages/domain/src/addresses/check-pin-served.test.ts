import { expect, test } from "vitest";
import { defaultAreas } from "../areas/default-areas.ts";
import { whyPinNotServed } from "./check-pin-served.ts";

const dubaiOnly = defaultAreas.map((area) => ({ ...area, served: area.emirate === "dubai" }));

test.each([
  ["Dubai Marina", 25.08, 55.14],
  ["Dubai's side of Al Nahda, by the border", 25.297, 55.374],
  ["the desert beyond Al Qudra", 24.83, 55.37],
])("a Dubai laundry takes a pin in %s", (_place, lat, lng) => {
  expect(whyPinNotServed(dubaiOnly, { lat, lng })).toBeUndefined();
});

test.each([
  ["Al Majaz, Sharjah", 25.326, 55.386],
  ["Yas Island, Abu Dhabi", 24.49, 54.605],
])("a Dubai laundry refuses a pin in %s", (place, lat, lng) => {
  expect(whyPinNotServed(dubaiOnly, { lat, lng })).toBe(
    `Sorry, that pin is near ${place}, which we do not serve yet`,
  );
  expect(whyPinNotServed(defaultAreas, { lat, lng })).toBeUndefined();
});

test("with no pin, or no areas, there is nothing to refuse", () => {
  expect(whyPinNotServed(dubaiOnly, null)).toBeUndefined();
  expect(whyPinNotServed([], { lat: 25.326, lng: 55.386 })).toBeUndefined();
});
