import { addDays, dubaiInstant } from "@hamper/domain/time/dubai-time";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { and, type Column, gte, lt, type SQL } from "drizzle-orm";

/** The moment falls on one of a period's days in Dubai. */
export function within(instant: Column, { from, to }: OpenPeriod): SQL | undefined {
  return and(
    from ? gte(instant, dubaiInstant(from)) : undefined,
    to ? lt(instant, dubaiInstant(addDays(to, 1))) : undefined,
  );
}
