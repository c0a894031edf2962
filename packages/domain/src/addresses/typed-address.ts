import type { Area } from "../areas/area.ts";
import { findArea } from "../areas/find-area.ts";
import { searchAreas } from "../areas/search-areas.ts";
import type { Address } from "./address.ts";
import { minSearchLength } from "./place.ts";

const maxAreaWords = 4;

/** The areas that a typed address is, or ends in, with what stands before: "Villa 12, al bar". */
export function areasAtEnd(areas: readonly Area[], typed: string): { street: string; area: Area }[] {
  for (const index of startsOfLastWords(typed)) {
    const ending = typed.slice(index).trim();
    const found = ending.length < minSearchLength ? [] : searchAreas(areas, ending);
    // The search overlooks numbers, but the driver needs the 2 of "Al Barsha 2".
    const street = /\p{N}/u.test(ending) ? typed : typed.slice(0, index).replace(/[\s,،]+$/, "");
    if (found.length > 0) return found.map((area) => ({ street, area }));
  }
  return [];
}

/** An address's area: the one that it names or, if that was left blank, the one that its street ends in, in full. */
export function areaOfAddress(
  areas: readonly Area[],
  { street, area }: Pick<Address, "street" | "area">,
): Area | null {
  const names = area ? [area] : startsOfLastWords(street).map((index) => street.slice(index));
  return names.reduce<Area | null>((found, name) => found ?? findArea(areas, name), null);
}

function startsOfLastWords(text: string): number[] {
  return [...text.matchAll(/(?<![^\s,،])\p{L}/gu)].slice(-maxAreaWords).map(({ index }) => index);
}

/** A pin outlives a correction to its street, but not a new street: the driver would go to the old one. */
export function withStreet(address: Address, street: string): Address {
  const before = address.street;
  const startedAfresh = before !== "" && street[0] !== before[0] && street.at(-1) !== before.at(-1);
  return { ...address, street, location: startedAfresh ? null : address.location };
}
