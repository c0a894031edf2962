export type HeldRows<Row> = {
  rows: Row[];
  /** The ids of the rows that have left the list, and only keep their place. */
  spent: Set<string>;
  /** How many arrivals are not shown yet. */
  waiting: number;
};

/**
 * The rows on screen, in their places, each as fresh as it can be. Where `hasMore` pages follow, an arrival pushes the
 * last row onto the next page, and a departure pulls one back: those two are neither spent nor new.
 */
export function holdRows<Row>(
  shown: Row[],
  fresh: Row[],
  idOf: (row: Row) => string,
  hasMore = false,
): HeldRows<Row> {
  const freshById = new Map(fresh.map((row) => [idOf(row), row]));
  const shownIds = shown.map(idOf);
  const freshIds = [...freshById.keys()];
  const left = shownIds.filter((id) => !freshById.has(id));
  const came = freshIds.filter((id) => !shownIds.includes(id));

  const [leftAtEnd, cameAtEnd] = [trailing(shownIds, left), trailing(freshIds, came)];
  const pushedOff = hasMore ? Math.min(leftAtEnd, came.length - cameAtEnd) : 0;
  const pulledOn = hasMore ? Math.min(cameAtEnd, left.length - pushedOff) : 0;
  return {
    rows: shown.map((row) => freshById.get(idOf(row)) ?? row),
    spent: new Set(left.slice(0, left.length - pushedOff)),
    waiting: came.length - pulledOn,
  };
}

/** How many of the list's last ids are among `some`. */
function trailing(ids: string[], some: string[]): number {
  return ids.length - 1 - ids.findLastIndex((id) => !some.includes(id));
}
