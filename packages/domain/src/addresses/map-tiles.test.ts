import { expect, test } from "vitest";
import { attributionParts } from "./map-tiles.ts";

test("OpenStreetMap links to its licence, and another provider to the address that the host gave", () => {
  expect(
    attributionParts("© [Tiles Ltd](https://tiles.example/terms), © OpenStreetMap contributors"),
  ).toEqual([
    { text: "© " },
    { text: "Tiles Ltd", href: "https://tiles.example/terms" },
    { text: ", © " },
    { text: "OpenStreetMap", href: "https://www.openstreetmap.org/copyright" },
    { text: " contributors" },
  ]);
});

test.each(['<a href="https://tiles.example">Tiles</a>', "[Tiles](javascript:run)", "[Tiles](/terms)"])(
  "%s stays text",
  (typed) => expect(attributionParts(typed)).toEqual([{ text: typed }]),
);
