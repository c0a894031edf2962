import { minuteMs } from "../time/dubai-time.ts";

const undoWindowMs = 5 * minuteMs;

export function isInUndoWindow(tappedAt: Date, now: Date): boolean {
  return now.getTime() - tappedAt.getTime() < undoWindowMs;
}
