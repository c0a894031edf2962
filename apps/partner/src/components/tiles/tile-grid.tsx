import { nameIn } from "@hamper/domain/language/name-in";
import { quantityAsTyped } from "@hamper/domain/tiles/quantities";
import type { Tile } from "@hamper/domain/tiles/tiles";
import { m } from "@hamper/messages";
import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { describePrice } from "./describe-price.ts";

/** Tiles are drawn this many at a time, as the scrolling or the arrow keys near the last. */
const batch = 60;

type Props = {
  id: string;
  ref: RefObject<HTMLDivElement | null>;
  tiles: Tile[];
  counts: ReadonlyMap<string, number>;
  /** The place of the tile that Enter picks, or -1. */
  active: number;
  /** The tiles are of several services. */
  mixed: boolean;
  onPick: (tile: Tile) => void;
};

/** The options of the search box, which keeps the focus. */
export function TileGrid({ id, ref, tiles, counts, active, mixed, onPick }: Props): ReactNode {
  const [scrolledTo, setScrolledTo] = useState(0);
  const drawn = (Math.floor((Math.max(scrolledTo, active) + batch / 4) / batch) + 1) * batch;
  useEffect(() => {
    if (active > 0 || ref.current?.scrollTop)
      ref.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active, ref]);

  return (
    <div
      id={id}
      ref={ref}
      role="listbox"
      tabIndex={-1}
      aria-label={m.tiles_label()}
      className="-m-1 grid min-h-0 flex-1 scroll-p-1 auto-rows-max grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2 overflow-y-auto p-1"
      onMouseDown={(event) => event.preventDefault()}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        if (scrollTop + 2 * clientHeight > scrollHeight) setScrolledTo(drawn);
      }}
    >
      {tiles.slice(0, drawn).map((tile, place) => {
        const { rate, under } = tile;
        const count = counts.get(rate.id);
        return (
          <button
            key={rate.id}
            id={`${id}-${place}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={place === active}
            data-counted={count !== undefined}
            className="relative flex min-h-16 touch-manipulation select-none flex-col justify-between gap-0.5 rounded-sm border bg-surface px-2.5 py-2 text-start shadow-sm outline-brand-text hover:bg-canvas active:bg-sunken aria-selected:outline-2 data-[counted=true]:border-brand-text data-[counted=true]:bg-brand-soft"
            onClick={() => onPick(tile)}
          >
            <bdi className="wrap-anywhere self-start pe-6 font-medium">{nameIn(rate)}</bdi>{" "}
            <span className="text-muted text-xs">
              {mixed && under.id !== rate.id && <span className="block">{nameIn(under)} </span>}
              {describePrice(rate)}
            </span>{" "}
            {count !== undefined && (
              <span className="absolute end-1.5 top-1.5 min-w-6 rounded-full bg-brand px-1.5 text-center font-semibold text-on-brand leading-6 tabular-nums">
                {quantityAsTyped(rate, count)}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
