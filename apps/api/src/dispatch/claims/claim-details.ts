import type { EventDetails } from "@hamper/domain/orders/history";
import { standingTaps } from "@hamper/domain/stops/claimed-taps";
import type { ClaimRow } from "../stops/tables.ts";

/** What the history keeps of a claim: whose it was, and how it ended. */
export function claimDetails({ leg, technicianId, taps }: ClaimRow): EventDetails {
  const last = standingTaps(taps).at(-1) ?? taps.at(-1);
  return {
    leg,
    technicianId,
    tap: last && { kind: last.deed.kind, at: last.at },
    bagCount: last?.deed.kind === "complete" ? last.deed.bagCount : undefined,
  };
}
