import type { Area } from "../areas/area.ts";
import { searchAreas } from "../areas/search-areas.ts";
import type { Address } from "../customers/address.ts";
import { minSearchLength } from "./place.ts";

const maxAreaWords = 4;

/** The areas that a typed address is, or ends in, with what stands before: "Villa 12, al bar". */
export function areasAtEnd(areas: readonly Area[], typed: string): { street: string; area: Area }[] {
  for (const { index } of [...typed.matchAll(/(?<![^\s,،])\p{L}/gu)].slice(-maxAreaWords)) {
    const ending = typed.slice(index).trim();
    const found = ending.length < minSearchLength ? [] : searchAreas(areas, ending);
    // The search overlooks numbers, but the driver needs the 2 of "Al Barsha 2".
    const street = /\p{N}/u.test(ending) ? typed : typed.slice(0, index).replace(/[\s,،]+$/, "");
    if (found.length > 0) return found.map((area) => ({ street, area }));
  }
  return [];
}

/** A pin outlives a correction to its street, but not a new street: the driver would go to the old one. */
export function withStreet(address: Address, street: string): Address {
  const before = address.street;
  const startedAfresh = before !== "" && street[0] !== before[0] && street.at(-1) !== before.at(-1);
  return { ...address, street, location: startedAfresh ? null : address.location };
}
