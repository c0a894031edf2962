import "./drawing.css";
import type { DrawingName } from "@hamper/domain/billing/drawing-of";
import type { ReactNode } from "react";
import drawings from "./drawings.svg?no-inline";

/** A garment or a service in the brand's colour. All share one cached file, and each keeps its room until that comes. */
export function Drawing({ name }: { name: DrawingName }): ReactNode {
  return (
    <svg className="drawing" aria-hidden="true">
      <use href={`${drawings}#${name}`} />
    </svg>
  );
}
