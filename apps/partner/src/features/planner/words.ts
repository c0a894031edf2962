import type { AddedCost } from "@hamper/domain/planner/added-cost";
import type { CrewMember, Day, DayStop } from "@hamper/domain/planner/day";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { dayMinutes } from "@hamper/domain/scheduling/slot";
import { clockText } from "@hamper/domain/time/clock";
import { describeMinutes } from "@hamper/domain/time/describe-wait";
import { dubaiInstant, minuteMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";

/** A minute of the working day, which may lie after midnight or, for a stop reached yesterday, before it. */
export function timeOf(minute: number): string {
  return clockText(((minute % dayMinutes) + dayMinutes) % dayMinutes);
}

export function kilometres(metres: number): string {
  return (metres / 1000).toFixed(1);
}

/** "+2.1 km". The marks keep the sign on the left in Arabic. */
export function addedKilometres(metres: number): string {
  return m.planner_km({ km: signed(kilometres(Math.abs(metres)), metres) });
}

export function addedDriving(minutes: number): string {
  return m.planner_cost_minutes({ minutes: signed(String(Math.abs(minutes)), minutes) });
}

function signed(figure: string, value: number): string {
  return `\u2066${value < 0 ? "−" : "+"}${figure}\u2069`;
}

export function nameOfStop({ reference, leg }: Pick<DayStop, "reference" | "leg">): string {
  return m.stops_card({ leg: legLabels[leg](), reference });
}

/** The promises that a change would break. */
export function warningsOf({ lateMinutes, overtimeMinutes, overloadBags }: AddedCost): string[] {
  const worst = describeMinutes(Math.max(0, ...lateMinutes));
  return [
    ...(lateMinutes.length > 0 ? [m.planner_cost_late({ count: lateMinutes.length, duration: worst })] : []),
    ...(overtimeMinutes > 0 ? [m.planner_overtime({ duration: describeMinutes(overtimeMinutes) })] : []),
    ...(overloadBags > 0 ? [m.planner_overload({ count: overloadBags })] : []),
  ];
}

/** By the server's clock, which a desk's may not match. */
export function minutesSinceSeen(
  { date, nowMinute }: Day,
  { at }: NonNullable<CrewMember["position"]>,
): number {
  return Math.max(0, Math.ceil((dubaiInstant(date, nowMinute).getTime() - Date.parse(at)) / minuteMs));
}

export function describeSeen(day: Day, position: NonNullable<CrewMember["position"]>): string {
  const minutes = minutesSinceSeen(day, position);
  return minutes < 2 ? m.planner_seen_now() : m.planner_seen({ duration: describeMinutes(minutes) });
}
