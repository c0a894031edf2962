import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { Refusal } from "../refusal.ts";
import { describeDate } from "../time/describe-time.ts";
import { weekdayOf } from "../time/dubai-time.ts";
import { weekdayName } from "../time/weekday-name.ts";
import type { LegKind } from "./leg-kind.ts";
import { type Dated, workingDay } from "./slot.ts";

/** A zone's weekdays, Monday being 0. Where there is no zone, the van comes on every open day. */
export type ZoneDays = { weekdays: number[] } | null | undefined;

/** The van's night belongs to the day on which it set out. A counter is open to everyone. */
export function comesOn(zone: ZoneDays, slot: Dated & { mode?: string }): boolean {
  return !zone || slot.mode === "counter" || zone.weekdays.includes(weekdayOf(workingDay(slot)));
}

export function leavesOutDays(zone: ZoneDays): zone is { weekdays: number[] } {
  return (zone?.weekdays.length ?? 7) < 7;
}

/** "Monday and Thursday", or "Mon, Tue, Thu and Sat". */
export function describeWeekdays(weekdays: number[]): string {
  const names = weekdays.toSorted().map((day) => weekdayName(day, weekdays.length > 3 ? "short" : "long"));
  return new Intl.ListFormat(getLocale() === "ar" ? "ar" : "en-GB").format(names);
}

/** Why a day is not on offer in this zone, if it is not. */
export function whyNoVan(zone: ZoneDays, slot: Dated & { mode?: string }): string | null {
  return zone && !comesOn(zone, slot)
    ? m.zone_day_unavailable({ days: describeWeekdays(zone.weekdays) })
    : null;
}

export function checkZoneDay(kind: LegKind, slot: Dated & { mode?: string }, zone: ZoneDays): void {
  if (!zone || comesOn(zone, slot)) return;
  const words = { days: describeWeekdays(zone.weekdays), day: describeDate(workingDay(slot)) };
  throw new Refusal("slot_closed", m.zone_day_refused(words), `${kind}Details.date`);
}
