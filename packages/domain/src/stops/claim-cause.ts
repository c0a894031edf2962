import { m } from "@hamper/messages";

/** Why a tap went to the office. It is stored by name, because the driver and the office may read other languages. */
export const claimCauseLabels = {
  cancelled: m.stops_conflict_cancelled,
  moved: m.stops_conflict_moved,
  reassigned: m.stops_conflict_reassigned,
  finished: m.stops_conflict_finished,
  marked_later: m.stops_conflict_marked_later,
  followed: m.stops_conflict_followed,
  too_late: m.stops_conflict_too_late,
  paid_twice: m.stops_conflict_paid_twice,
  deactivated: m.stops_conflict_deactivated,
  refused: m.stops_conflict_refused,
  no_order: m.stops_conflict_no_order,
};

export type ClaimCause = keyof typeof claimCauseLabels;
export const claimCauses = Object.keys(claimCauseLabels) as ClaimCause[];

export type Conflict = { result: "conflict"; cause: ClaimCause; reason: string };

export function conflict(cause: ClaimCause, reason: string = claimCauseLabels[cause]()): Conflict {
  return { result: "conflict", cause, reason };
}
