import { addDays, dubaiInstant } from "@hamper/domain/time/dubai-time";
import type { Period } from "@hamper/domain/time/period";
import { and, type Column, gte, lt, type SQL } from "drizzle-orm";

/** The moment falls on one of a period's days in Dubai. */
export function within(instant: Column, { from, to }: Period): SQL | undefined {
  return and(gte(instant, dubaiInstant(from)), lt(instant, dubaiInstant(addDays(to, 1))));
}
