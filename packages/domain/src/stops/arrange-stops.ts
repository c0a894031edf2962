import { isLateFor, slotOf, workingDay } from "../scheduling/slot.ts";
import { dubaiInstant } from "../time/dubai-time.ts";
import { isOpen, isUnderWay, type Stop } from "./stop.ts";
import { nextTapKinds } from "./tap.ts";
import { isInUndoWindow } from "./undo.ts";

export type ArrangedStops = { today: Stop[]; tomorrow: Stop[]; finished: Stop[]; next: Stop | undefined };

/** A stop that has just ended keeps its place for as long as it can be undone. */
export function arrangeStops(stops: Stop[], now: Date): ArrangedStops {
  const live = stops.filter((stop) => isOpen(stop) || canUndo(stop, now));
  const today = live.filter(
    (stop) => dayHasBegun(stop, now) || !isOpen(stop) || isUnderWay(stop) || stop.isOut,
  );
  return {
    today,
    tomorrow: live.filter((stop) => !today.includes(stop)),
    finished: stops.filter((stop) => !live.includes(stop)),
    next: today.find(({ state }) => state === "arrived") ?? today.find(({ state }) => nextTapKinds[state]),
  };
}

function dayHasBegun(stop: Stop, now: Date): boolean {
  return new Date(stop.dayStartsAt ?? dubaiInstant(workingDay(stop))) <= now;
}

export function canUndo({ lastTap }: Stop, now: Date): boolean {
  return lastTap !== null && isInUndoWindow(new Date(lastTap.at), now);
}

export function isOverdue(stop: Stop, now: Date): boolean {
  return isOpen(stop) && stop.state !== "arrived" && isLateFor(slotOf(stop.date, stop.time), now);
}
