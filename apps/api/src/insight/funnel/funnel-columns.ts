import type { Measure, Segment } from "@hamper/domain/funnel/segment";
import { toAed } from "@hamper/domain/money/fils";
import type { Columns } from "../../platform/http/send-csv.ts";

const figure =
  (measure: Measure) =>
  ({ figures }: Segment): number =>
    figures[measure] ?? 0;

/** Programs read these headings, so they are never translated, and new ones go last. */
export const funnelColumns: Columns<Segment> = {
  Source: (segment) => segment.source,
  Flow: (segment) => segment.flow,
  Language: (segment) => segment.language,
  Device: (segment) => segment.device ?? "",
  "Step 1": figure("step1"),
  "Step 2": figure("step2"),
  "Step 3": figure("step3"),
  "Step 4": figure("step4"),
  "Step 5": figure("step5"),
  "Pressed confirm": figure("step6"),
  Booked: figure("booked"),
  "No slot": figure("no_slot"),
  "Area not served": figure("area_not_served"),
  "Code failed": figure("code_failed"),
  "Price changed": figure("price_changed"),
  "Save failed": figure("save_failed"),
  Delivered: figure("delivered"),
  "Revenue (AED)": (segment) => toAed(figure("revenueFils")(segment)),
};
