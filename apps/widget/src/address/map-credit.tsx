import { attributionParts, type MapTiles } from "@hamper/domain/addresses/map-tiles";
import type { ReactNode } from "react";

export function MapCredit({ tiles }: { tiles: MapTiles }): ReactNode {
  return (
    <small>
      {attributionParts(tiles.attribution).map(({ text, href }) =>
        href ? (
          <a key={text} href={href} target="_blank" rel="noreferrer">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </small>
  );
}
