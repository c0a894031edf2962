import type { Tile } from "@hamper/domain/tiles/tiles";
import { useMemo, useState } from "react";

/** Prices may change, but no tile moves under a finger: each keeps the place that it first had, and new ones go last. */
export function useSteadyTiles(tiles: Tile[]): Tile[] {
  const [first] = useState(() => new Map(tiles.map(({ rate, bills }, place) => [rate.id, { place, bills }])));
  return useMemo(() => {
    const placeOf = ({ rate }: Tile): number => first.get(rate.id)?.place ?? first.size;
    return tiles
      .map((tile) => ({ ...tile, bills: first.get(tile.rate.id)?.bills ?? 0 }))
      .sort((a, b) => placeOf(a) - placeOf(b));
  }, [tiles, first]);
}
