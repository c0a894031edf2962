import { garmentKey } from "../billing/garments.ts";
import { distanceOf, type Worded, wordsOf } from "../search/name-distance.ts";
import { sumOf } from "../sum-of.ts";
import type { Tile } from "./tiles.ts";

type Indexed = Worded & { tile: Tile; garment: string };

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
