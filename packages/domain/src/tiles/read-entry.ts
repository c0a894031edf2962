import { plainDigits } from "../input/digits.ts";
import { findTiles, type TileIndex } from "./find-tiles.ts";
import { isMeasured, type Tile } from "./tiles.ts";

/** What is typed to pick a tile. `found` is missing until there are words. */
export type Entry = { takesOff: boolean; count: string; words: string; found?: Tile[] };

const figure = String.raw`[.,٫،]?\d[\d.,٫،٬]*`;
const countFirst = new RegExp(String.raw`^([-−–]?)\s*(${figure})?\s*(?:[×*]|(?<=\d\s*)x\s)?\s*(.*)$`, "is");
const countLast = new RegExp(String.raw`^(.*?\p{L})\s*(?:[×*]|\sx)?\s*(${figure})$`, "iu");

/**
 * Reads "5 sh", "5sh", "٥ قم", "2,5 wash" or "-1 sh", and finds its tiles. A count may also come last, as in
 * "shirt 5", unless it is part of a name. Only what has been counted can be taken off.
 */
export function readEntry(
  typed: string,
  index: TileIndex,
  openService: string,
  counts: ReadonlyMap<string, number>,
): Entry {
  const [, minus, count = "", words = ""] = countFirst.exec(plainDigits(typed).trim()) ?? [];
  const takesOff = Boolean(minus);
  if (!words) return { takesOff, count, words };

  const among = takesOff ? index.filter(({ tile }) => counts.has(tile.rate.id)) : index;
  const entry = (count: string, words: string): Required<Entry> => {
    const found = findTiles(among, words, openService);
    // A fraction is likelier to be of a carpet than of a coat.
    if (/\D/.test(count)) found.sort((a, b) => Number(isMeasured(b.rate)) - Number(isMeasured(a.rate)));
    return { takesOff, count, words, found };
  };
  const asTyped = entry(count, words);
  const [, name, last] = countLast.exec(words) ?? [];
  return !count && asTyped.found.length === 0 && name && last ? entry(last, name) : asTyped;
}

/** A digit straight after a count and its letters does for Enter, so that "5sh3tr" is two entries. */
export function beginsNextEntry(typed: string, added: string): boolean {
  const [, , count] = countFirst.exec(plainDigits(typed).trim()) ?? [];
  return Boolean(count) && /\p{L}$/u.test(typed) && /^\d$/.test(plainDigits(added));
}
