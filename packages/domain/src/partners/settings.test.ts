import { expect, test } from "vitest";
import { parseInput } from "../input/parse-input.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { defaultSettings, Settings, SettingsPatch } from "./settings.ts";

test("a new partner's settings are valid, and a patch brings no defaults with it", () => {
  expect(parseInput(Settings, defaultSettings)).toEqual(defaultSettings);
  expect(parseInput(SettingsPatch, { stopsPerHour: 4 })).toEqual({ stopsPerHour: 4 });
});

test.each([
  [null, "The request must be an object"],
  [{ stopPerHour: 4 }, "stopPerHour is not a known field"],
  [{ stopsPerHour: "4" }, "stopsPerHour must be a number"],
  [{ stopsPerHour: 0 }, "Please enter a whole number from 1 to 10000"],
  [{ deliveryFeeFils: -1 }, "Please enter an amount from 0 to AED 100,000"],
  [{ closedDates: ["2027-02-30"] }, "Please give a real date, such as 2027-01-12"],
  [
    { openingHours: Array(7).fill({ opens: "10:00", closes: "10:00" }) },
    "Opening and closing times must differ. For a whole day, give 00:00 to 24:00",
  ],
  [{ services: Array(2).fill(defaultSettings.services[0]) }, "Two services have the same id"],
])("a bad patch is refused with its cause (%#)", (patch, message) => {
  expect(refusalOf(() => parseInput(SettingsPatch, patch))).toMatchObject({ code: "invalid", message });
});
