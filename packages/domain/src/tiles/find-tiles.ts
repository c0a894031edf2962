import { garmentKey } from "../billing/garments.ts";
import { looseForm } from "../search/loose-form.ts";
import { sumOf } from "../sum-of.ts";
import type { Tile } from "./tiles.ts";

/** A tile with its words as they are compared: those of its two names, and then whatever else describes it. */
type Indexed = { tile: Tile; garment: string; names: string[][]; around: string[] };

export type TileIndex = Indexed[];

export function indexTiles(tiles: Tile[]): TileIndex {
  return tiles.map((tile) => {
    const { name, nameAr, unit = "piece", byWeight } = tile.rate;
    const weighed = byWeight || unit === "kg" ? "kg كغ" : "";
    return {
      tile,
      garment: garmentKey({ name, unit }),
      names: [name, nameAr].filter(Boolean).map(wordsOf),
      around: wordsOf(`${tile.under.name} ${tile.under.nameAr} ${tile.category} ${weighed}`),
    };
  });
}

/**
 * The tiles of every service that match each word typed, in either language. The likeliest garment comes first: the
 * closest name, then the most used, then the plainest ("Duvet" before "Duvet cover"). Its services follow each other,
 * beginning with the open one.
 */
export function findTiles(index: TileIndex, typed: string, openService: string): Tile[] {
  const terms = wordsOf(typed);
  const isOpen = ({ under }: Tile): boolean => under.id === openService;
  const garments = new Map<string, { distance: number; words: number; tiles: Tile[] }>();
  for (const entry of index) {
    const distance = distanceOf(entry, terms);
    if (distance === undefined) continue;
    const garment = garments.get(entry.garment) ?? {
      distance,
      words: entry.names[0]?.length ?? 0,
      tiles: [],
    };
    garment.tiles.push(entry.tile);
    garments.set(entry.garment, garment);
  }
  return [...garments.values()]
    .map((garment) => ({
      ...garment,
      bills: sumOf(garment.tiles, ({ bills }) => bills),
      open: Number(garment.tiles.some(isOpen)),
    }))
    .sort((a, b) => a.distance - b.distance || b.bills - a.bills || a.words - b.words || b.open - a.open)
    .flatMap(({ tiles }) => tiles.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))));
}

/** 0 is the whole name, 1 its start, 2 a word's start, 3 inside it, and 4 only its service or category. */
function distanceOf({ names, around }: Indexed, terms: string[]): number | undefined {
  const spellings = names.map((words) => words.join(""));
  const typed = terms.join("");
  if (!typed) return undefined;
  if (spellings.some((name) => name === typed || isPluralOf(name, typed))) return 0;
  if (spellings.some((name) => name.startsWith(typed))) return 1;

  const distances = terms.map((term) => {
    if (spellings.some((name) => name.startsWith(term) || isPluralOf(name, term))) return 1;
    if (names.some((words) => startsAny(words, term))) return 2;
    if (term.length > 2 && spellings.some((name) => name.includes(term))) return 3;
    return startsAny(around, term) ? 4 : undefined;
  });
  if (!distances.every((distance) => distance !== undefined)) return undefined;
  // A word that only narrows the service makes the name no worse a match.
  const inName = distances.filter((distance) => distance < 4);
  return inName.length > 0 ? Math.max(...inName) : 4;
}

/** Arabic writes "the" on to its word. */
function startsAny(words: string[], term: string): boolean {
  return words.some(
    (word) => word.startsWith(term) || word.startsWith(`ال${term}`) || isPluralOf(word, term),
  );
}

function isPluralOf(word: string, term: string): boolean {
  return word.length > 2 && (term === `${word}s` || term === `${word}es`);
}

function wordsOf(text: string): string[] {
  return text
    .split(/[\s/,()-]+/)
    .map(looseForm)
    .filter(Boolean);
}
