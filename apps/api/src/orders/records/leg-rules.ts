import { type LegStatus, legStatusRules } from "@hamper/domain/orders/leg-status";
import { addDays, dubaiDate, dubaiMinute, dubaiZone, type IsoDate } from "@hamper/domain/time/dubai-time";
import { eq, isNotNull, ne, type Placeholder, type SQL, sql } from "drizzle-orm";
import { literals } from "../../platform/database/literals.ts";
import { legs, orders } from "./tables.ts";

// The domain's rules of the same names, for counting and filtering in the database. The test holds the two together.

const statusCases = legStatusRules.map(({ status, has, equalTo }) => {
  const fits = equalTo ? eq(legs[has], literals(equalTo)) : isNotNull(legs[has]);
  return sql`when ${fits} then ${literals(status)}`;
});

export const legStatus = sql<LegStatus>`case ${sql.join(statusCases, sql` `)} else 'pending' end`;

export const legAddress = sql`coalesce(case when ${legs.kind} = 'delivery' then ${orders.deliveryAddress} end, ${orders.address})`;

/** Someone drives to it. A leg at a counter is no stop. */
export const isVan = eq(legs.mode, literals("van"));

/** It takes a place in its hour, and counts towards its technician's day. */
export const isNotCalledOff = ne(legStatus, "cancelled");

export const slotStart = sql`(${legs.date} + ${legs.startMinute} * interval '1 minute') at time zone ${literals(dubaiZone)}`;

export const workingDay = sql<IsoDate>`coalesce(${legs.evening}, ${legs.date})`;

// These two name `date` as well, which is what the indexes hold.

export function isOnWorkingDay(day: IsoDate): SQL {
  return sql`(${legs.date} between ${day} and ${addDays(day, 1)} and ${workingDay} = ${day})`;
}

export function isDueBy(day: IsoDate | Placeholder): SQL {
  return sql`(${legs.date} <= ${day}::date + 1 and ${workingDay} <= ${day}::date)`;
}

export const wasAssignedInTime = sql`((${legs.assignedAt} <= ${slotStart} or ${legs.carriedOver} and ${legs.assignedAt} is not null) is true)`;

export function isLegOverdue(now: Date): SQL {
  const slotHasEnded = sql`(${legs.date}, ${legs.endMinute}) <= (${dubaiDate(now)}::date, ${dubaiMinute(now)}::int)`;
  return sql`(${isVan} and ${legs.outcome} is null and ${slotHasEnded})`;
}
