import type { Workload } from "@hamper/domain/boards/choose-technician";
import { fullName } from "@hamper/domain/customers/contact";
import type { Leg } from "@hamper/domain/orders/leg";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { and, count, eq, sql } from "drizzle-orm";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { isNotCalledOff, isOnWorkingDay } from "../../orders/records/leg-rules.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";

/** How busy each active technician is when a stop is due, by name. */
export async function findWorkloads(
  db: Database,
  partnerId: string,
  leg: Pick<Leg, "date" | "evening" | "hour">,
): Promise<Workload[]> {
  const stopsThatDay = and(
    eq(legs.partnerId, partnerId),
    isOnWorkingDay(workingDay(leg)),
    eq(legs.technicianId, people.id),
    isNotCalledOff,
  );
  const rows = await db
    .select({
      id: people.id,
      firstName: people.firstName,
      lastName: people.lastName,
      inHour: count(sql`case when ${eq(legs.hour, leg.hour)} then 1 end`),
      inDay: count(legs.orderId),
    })
    .from(people)
    .leftJoin(legs, stopsThatDay)
    .where(and(techniciansOf(partnerId), eq(people.active, true)))
    .groupBy(people.id)
    .orderBy(people.firstName, people.lastName, people.id);
  return rows.map(({ id, inHour, inDay, ...names }) => ({ id, name: fullName(names), inHour, inDay }));
}
