import type { Locale } from "@hamper/messages/runtime";
import type { Device } from "../attribution/device.ts";
import type { Flow } from "../catalogue/flow.ts";
import type { Obstacle } from "../embedding/obstacles.ts";
import { sumOf } from "../sum-of.ts";
import type { Counted } from "./progress.ts";

/** `overcame_` counts those who met an obstacle and booked all the same. */
export type Measure = Counted | `overcame_${Obstacle}` | "booked" | "delivered" | "revenueFils";

/** The figures of the visitors and orders that are alike. An order that no counted visit made has no device. */
export type Segment = {
  flow: Flow;
  language: Locale;
  device: Device | null;
  source: string;
  figures: Partial<Record<Measure, number>>;
};

export function totalOf(segments: Segment[], measure: Measure): number {
  return sumOf(segments, ({ figures }) => figures[measure] ?? 0);
}

/** One segment for all that are alike. */
export function mergeSegments(parts: Segment[]): Segment[] {
  const merged = new Map<string, Segment>();
  for (const { figures, ...kind } of parts) {
    const key = JSON.stringify([kind.source, kind.flow, kind.language, kind.device]);
    const segment = merged.get(key) ?? { ...kind, figures: {} };
    for (const [measure, figure] of Object.entries(figures) as [Measure, number][])
      segment.figures[measure] = (segment.figures[measure] ?? 0) + figure;
    merged.set(key, segment);
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, segment]) => segment);
}
