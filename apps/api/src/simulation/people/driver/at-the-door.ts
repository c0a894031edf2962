import type { Stop } from "@hamper/domain/stops/stop";
import type { Person } from "../person.ts";
import { hoursSince } from "../timing.ts";

export const driveMinutes = 15;

export function isAtTheDoor({ state, lastTap }: Stop, me: Person): boolean {
  if (state !== "started") return state === "arrived";
  return !lastTap || hoursSince(me, lastTap.at) * 60 >= driveMinutes;
}
