import { describeRate } from "@hamper/domain/billing/line-view";
import type { ListedRate } from "@hamper/domain/billing/rates";
import type { ListedUnder } from "@hamper/domain/pricing/item";
import { indexTiles } from "@hamper/domain/tiles/find-tiles";
import { changeFor, quantityAsTyped } from "@hamper/domain/tiles/quantities";
import { beginsNextEntry, type Entry, readEntry } from "@hamper/domain/tiles/read-entry";
import type { Tile } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import { useMemo, useState } from "react";
import { useSteadyTiles } from "./use-steady-tiles.ts";

export type Counting = {
  tiles: Tile[];
  /** What is counted so far, by each rate's id. Like `change`, it is an item's `quantity`. */
  counts: ReadonlyMap<string, number>;
  /** `change` is negative to take some off, and missing for something that has yet to be weighed or measured. */
  onPick: (rate: ListedRate, change: number | undefined) => void;
};

type View = { serviceId: string; category: string; typed: string; moved?: number; problem?: string };

type Picking = View & {
  services: ListedUnder[];
  categories: string[];
  entry: Entry;
  shown: Tile[];
  /** The place of the tile that Enter picks, or -1. */
  active: number;
  /** What the last pick came to, for a screen reader. */
  said: string;
  /** Changes what is shown, which ends any problem and any move by the arrows. */
  show: (changes: Partial<View>) => void;
  type: (typed: string) => void;
  pick: (tile: Tile) => void;
};

export function usePicking({ counts, onPick, ...given }: Counting): Picking {
  const tiles = useSteadyTiles(given.tiles);
  const index = useMemo(() => indexTiles(tiles), [tiles]);
  const services = useMemo(() => [...new Map(tiles.map(({ under }) => [under.id, under])).values()], [tiles]);
  const [view, setView] = useState<View>({ serviceId: "", category: "", typed: "" });
  const [said, setSaid] = useState("");

  const serviceId = (services.find(({ id }) => id === view.serviceId) ?? services[0])?.id ?? "";
  const inTab = tiles.filter(({ under }) => under.id === serviceId);
  const categories = [...new Set(inTab.map(({ category }) => category))].filter(Boolean);
  const category = categories.includes(view.category) ? view.category : "";
  const entry = readEntry(view.typed, index, serviceId, counts);
  const shown = entry.found ?? inTab.filter((tile) => !category || tile.category === category);
  const active = Math.min(view.moved ?? (view.typed.trim() ? 0 : -1), shown.length - 1);

  const show = (changes: Partial<View>): void =>
    setView({ ...view, moved: undefined, problem: undefined, ...changes });

  function pick({ rate }: Tile, thenTyped = ""): void {
    const counted = counts.get(rate.id) ?? 0;
    const { change, problem } = changeFor(rate, entry, counted);
    if (problem) {
      show({ problem, moved: view.moved });
    } else {
      onPick(rate, change);
      const count = quantityAsTyped(rate, counted + (change ?? 0));
      setSaid(change ? m.tiles_counted({ name: describeRate(rate), count }) : "");
      show({ typed: thenTyped });
    }
  }

  function type(typed: string): void {
    const [tile, added] = [shown[active], typed.slice(view.typed.length)];
    if (tile && typed.startsWith(view.typed) && beginsNextEntry(view.typed, added)) pick(tile, added);
    else show({ typed });
  }

  return { ...view, serviceId, category, services, categories, entry, shown, active, said, show, type, pick };
}
