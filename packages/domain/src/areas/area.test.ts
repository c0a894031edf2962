import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { expect, test } from "vitest";
import { parseInput } from "../input/parse-input.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { Area, AreaDetails } from "./area.ts";
import { defaultAreas } from "./default-areas.ts";
import { addArea, isOwnArea } from "./edit-areas.ts";

const deira = { emirate: "dubai", name: "Deira", nameAr: "ديرة", latitude: 25.271, longitude: 55.312 };

test("the list that we ship is valid, all served, and named in both languages", () => {
  expect(parseInput(v.array(Area), defaultAreas)).toEqual(defaultAreas);
  expect(defaultAreas).toContainEqual({ ...deira, id: "dubai-deira", served: true });
  expect(new Set(defaultAreas.map(({ emirate }) => emirate)).size).toBe(7);
  expect(defaultAreas.filter(({ served, nameAr }) => !served || !/^[ء-ي\d ()]+$/.test(nameAr))).toEqual([]);
  const own = { ...deira, id: randomUUID(), served: true };
  expect([...defaultAreas, own].filter(isOwnArea)).toEqual([own]);
});

test("no two areas that we ship share an id, or a name within one emirate", () => {
  expect(new Set(defaultAreas.map(({ id }) => id)).size).toBe(defaultAreas.length);
  expect(refusalOf(() => defaultAreas.reduce((list, area) => addArea(list, area.id, area), []))).toBeNull();
});

test("a partner's own area needs no Arabic name, and may share a name across emirates", () => {
  const own = parseInput(AreaDetails, { ...deira, emirate: "ajman", name: " Deira ", nameAr: undefined });
  expect(addArea(defaultAreas, "own", own)).toContainEqual({
    ...deira,
    id: "own",
    emirate: "ajman",
    nameAr: "",
    served: true,
  });
});

test.each([
  [{ name: " - " }, "This field is required"],
  [{ name: "x".repeat(81) }, "80 characters"],
  [{ emirate: "muscat" }, "emirate"],
  [{ latitude: 55.312, longitude: 25.271 }, "outside the UAE. Please enter a number from 22.5 to 26.5"],
  [{ longitude: 5.531 }, "from 51 to 56.5"],
  [{ name: "al-DEIRAH" }, "Deira, Dubai is already in the list"],
])("a new area is refused with its cause (%#)", (change, cause) => {
  const add = () =>
    addArea(defaultAreas, "own", parseInput(AreaDetails, { ...deira, name: "Mina", ...change }));
  expect(refusalOf(add)?.message).toContain(cause);
});
