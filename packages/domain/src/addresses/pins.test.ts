import { expect, test } from "vitest";
import { defaultAreas } from "../areas/default-areas.ts";
import { farPin } from "./far-pin.ts";
import { readPin } from "./typed-pin.ts";

const marinaGate = { lat: 25.0866, lng: 55.1472 };

test.each([
  ["Dubai Marina", marinaGate, undefined],
  ["JLT", marinaGate, undefined],
  ["Deira", marinaGate, "Deira"],
  ["Deira", null, undefined],
  ["", marinaGate, undefined],
  ["Somewhere unlisted", marinaGate, undefined],
  // Dubai and Sharjah each have one.
  ["Al Nahda", { lat: 25.3, lng: 55.375 }, undefined],
  ["Al Nahda", marinaGate, "Al Nahda"],
])("in %j, a pin at %j is far from %s", (area, location, far) => {
  expect(farPin(defaultAreas, { area, location })?.area.name).toBe(far);
});

test("an area with no neighbour may be large, but not endless", () => {
  const deira = defaultAreas.filter(({ name }) => name === "Deira");
  const isFarAt = (km) => {
    const location = { lat: deira[0].latitude - km / 111, lng: deira[0].longitude };
    return farPin(deira, { area: "Deira", location }) !== null;
  };
  expect([4, 29, 31].map(isFarAt)).toEqual([false, false, true]);
});

test.each([
  ["25.0866, 55.1472", marinaGate],
  [" 25.0866 55.1472 ", marinaGate],
  ["25.08660004،55.1472", marinaGate],
  ["https://maps.google.com/maps?q=25.0866%2C55.1472&z=17", marinaGate],
  ["https://www.google.com/maps/place/Gate/@25.1,55.2,17z/data=!3m1!3d25.0866!4d55.1472", marinaGate],
  ["https://maps.app.goo.gl/Ab12", null],
  ["25.0866", null],
  ["Villa 25, 55 Street", null],
])("%j is read as the pin %j", (text, pin) => {
  expect(readPin(text)).toEqual(pin);
});
