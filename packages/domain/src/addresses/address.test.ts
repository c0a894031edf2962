import * as v from "valibot";
import { expect, test } from "vitest";
import { Address, formatAddress } from "./address.ts";

test.each([
  ["Flat 4", "Marina Gate 1", "Dubai Marina, Dubai", "Flat 4, Marina Gate 1, Dubai Marina, Dubai"],
  ["", "Marina Gate 1, dubai marina", "Dubai Marina, Dubai", "Marina Gate 1, dubai marina, Dubai"],
  ["", "Deira, Dubai", "Deira, Dubai", "Deira, Dubai"],
  ["", "Deira Tower", "Deira", "Deira Tower, Deira"],
  ["", "فيلا 12، ديرة", "ديرة", "فيلا 12، ديرة"],
  ["12", "شارع الوصل", "جميرا, دبي", "12، شارع الوصل، جميرا، دبي"],
  ["Flat 4", "برج الريم", "Deira", "Flat 4, برج الريم, Deira"],
  ["Villa 3", "Al Wasl Road", "", "Villa 3, Al Wasl Road"],
])("“%s”, “%s” and “%s” read as “%s”", (details, street, area, line) => {
  expect(formatAddress({ details, street, area })).toBe(line);
});

test.each([
  ["Dubai Marina", { lat: 25.08, lng: 55.14 }, undefined],
  ["London", { lat: 51.5, lng: -0.12 }, "That pin is outside the UAE"],
  ["swapped coordinates", { lat: 55.14, lng: 25.08 }, "That pin is outside the UAE"],
])("a pin must lie in the UAE: %s", (_, location, problem) => {
  expect(v.safeParse(Address, { street: "Marina Gate 1", location }).issues?.[0].message).toBe(problem);
});
