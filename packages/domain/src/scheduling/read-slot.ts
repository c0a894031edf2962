import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { dubaiDate, type IsoDate } from "../time/dubai-time.ts";
import type { LegKind } from "./leg-kind.ts";
import { readDate } from "./read-date.ts";
import { readWindow } from "./read-window.ts";
import type { Slot } from "./slot.ts";

/** The slot that a caller wrote, or a refusal that names the part we could not read. */
export function readSlot(
  kind: LegKind,
  written: { date: string; time: string },
  now: Date,
  countedFrom?: IsoDate,
): Slot {
  const date = readDate(written.date, dubaiDate(now), countedFrom);
  if (!date) throw new Refusal("invalid", m.date_unreadable({ text: written.date }), `${kind}Details.date`);
  const window = readWindow(written.time);
  if (!window)
    throw new Refusal("invalid", m.window_unreadable({ text: written.time }), `${kind}Details.time`);
  return { date, ...window };
}
