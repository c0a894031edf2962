import { paymentOf } from "./claimed-taps.ts";
import { isOpen, type Stop, stopKey } from "./stop.ts";
import type { Tap } from "./tap.ts";

const statesAfter = { start: "started", arrive: "arrived", complete: "completed", fail: "failed" } as const;

/** How stops look on the phone once the taps that are still on their way have counted. */
export function afterTaps(stops: Stop[], taps: Tap[], clockCorrectionMs: number): Stop[] {
  return stops.map((stop) =>
    taps
      .filter((tap) => stopKey(tap) === stopKey(stop))
      .reduce((current, tap) => afterTap(current, tap, new Date(tap.tappedAt + clockCorrectionMs)), stop),
  );
}

function afterTap(stop: Stop, { id, deed }: Tap, time: Date): Stop {
  if (deed.kind === "undo") {
    if (stop.lastTap?.id !== deed.tapId) return stop;
    const state = stop.lastTap.from;
    return {
      ...afterPaying(stop, -(stop.lastTap.paidFils ?? 0)),
      state,
      arrivedAt: state === "arrived" ? stop.arrivedAt : null,
      bagCount: null,
      finishedAt: null,
      lastTap: null,
    };
  }
  const state = statesAfter[deed.kind];
  if (!isOpen(stop) || state === stop.state) return stop;
  const at = time.toISOString();
  const paidFils = paymentOf(deed)?.amountFils;
  return {
    ...afterPaying(stop, paidFils ?? 0),
    state,
    bagCount: deed.kind === "complete" ? deed.bagCount : null,
    arrivedAt: state === "arrived" ? at : stop.arrivedAt,
    finishedAt: isOpen({ state }) ? null : at,
    lastTap: { id, at, from: stop.state, ...(paidFils && { paidFils }) },
  };
}

function afterPaying(stop: Stop, fils: number): Stop {
  if (fils === 0) return stop;
  return { ...stop, amountFils: stop.amountFils - fils, amountIfLateFils: stop.amountIfLateFils - fils };
}
