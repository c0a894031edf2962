import type { Area } from "./area.ts";
import { areaLabel } from "./area-label.ts";
import { nameKey, namesOf, withoutNumbers } from "./area-words.ts";
import { emirateNames } from "./emirates.ts";

type Named = Pick<Area, "emirate" | "name" | "nameAr">;

/** The one area that the text names, or null if it names none or several. It never guesses from a part. */
export function findArea<Item extends Named>(areas: readonly Item[], text: string): Item | null {
  const [area, another] = areasNamed(areas, text);
  return area && !another ? area : null;
}

/** Every area that goes by this name: Dubai and Sharjah each have an Al Nahda. */
export function areasNamed<Item extends Named>(areas: readonly Item[], text: string): Item[] {
  // Most addresses are picked from the list, and need no comparing of spellings.
  const picked = areas.find((area) => areaLabel(area) === text);
  if (picked) return [picked];
  const named = (key: string): Item[] => (key ? areas.filter((area) => goesBy(area, key)) : []);
  const exact = named(nameKey(text));
  return exact.length > 0 ? exact : named(nameKey(withoutNumbers(text)));
}

/** The area's own emirate may be added or left out: "Deira, Dubai", or "Marina" for Dubai Marina. */
function goesBy(area: Named, key: string): boolean {
  const { emirate, keys } = spellingOf(area);
  return keys.includes(key.replace(emirate, ""));
}

type Spelling = { emirate: RegExp; keys: string[] };

/** Working out every area's spellings takes longer than the rest of a booking, and lists seldom change. */
const spellings = new Map<string, Spelling>();

function spellingOf(area: Named): Spelling {
  const names = [area.emirate, area.name, area.nameAr].join("\n");
  const known = spellings.get(names);
  if (known) return known;
  const emirate = new RegExp(namesOf(emirateNames[area.emirate]).map(nameKey).join("|"), "g");
  const spelling = { emirate, keys: namesOf(area).map((name) => nameKey(name).replace(emirate, "")) };
  spellings.set(names, spelling);
  return spelling;
}
