import * as domain from "@hamper/domain/orders/leg";
import { legStatus as statusOf } from "@hamper/domain/orders/leg-status";
import { legAddress as addressOf } from "@hamper/domain/scheduling/leg-address";
import { addDays, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../../platform/database/rows-of.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { isLegOverdue, isNotCalledOff, legAddress, legStatus, wasAssignedInTime } from "./leg-rules.ts";

// A few hours either side of two midnights, so that moments often fall on the very edge of a slot.
const date = fc.constantFrom(0, 1).map((days) => addDays("2027-01-12", days));
const minute = fc.constantFrom(0, 60, 1320, 1380);
const moment = fc
  .tuple(date, minute, fc.constantFrom(-1, 0, 1))
  .map(([day, at, offByMs]) => new Date(dubaiInstant(day, at).getTime() + offByMs));
const leg = fc
  .record({
    date,
    startMinute: minute,
    mode: fc.constantFrom(...domain.legModes),
    carriedOver: fc.boolean(),
    technicianId: fc.option(fc.uuid(), { freq: 2 }),
    assignedAt: fc.option(moment),
    startedAt: fc.option(moment, { freq: 2 }),
    outcome: fc.option(fc.constantFrom(...domain.legOutcomes), { freq: 2 }),
  })
  .map((drawn) => ({ ...drawn, endMinute: drawn.startMinute + 60 }));

const asRow = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), value]),
  );

test("the database and the domain say the same of any leg", async () => {
  const { db } = (await createLaundry()).installation;

  const agree = fc.asyncProperty(fc.array(leg, { minLength: 20 }), moment, async (legs, now) => {
    const inDatabase = await rowsOf(
      db,
      sql`select ${legStatus} as status, ${isNotCalledOff} as counts, ${wasAssignedInTime} as assigned, ${isLegOverdue(now)} as overdue
        from json_populate_recordset(null::legs, ${JSON.stringify(legs.map(asRow))}::text::json) legs`,
    );
    expect([...inDatabase]).toEqual(
      legs.map((each) => ({
        status: statusOf(each),
        counts: each.outcome === null || each.outcome === "completed",
        assigned: domain.wasAssignedInTime(each),
        overdue: domain.isLegOverdue(each, now),
      })),
    );
  });
  await fc.assert(agree, { seed: 1, numRuns: 50 });
});

test("they send each leg to the same address", async () => {
  const { db } = (await createLaundry()).installation;
  const orders = [null, { street: "Home" }].flatMap((address) =>
    [null, { street: "Office" }].map((deliveryAddress) => ({ address, deliveryAddress })),
  );

  for (const kind of ["pickup", "delivery"]) {
    const inDatabase = await rowsOf(
      db,
      sql`select ${legAddress} as address from (select ${kind}::text as kind) legs,
        json_populate_recordset(null::orders, ${JSON.stringify(orders.map(asRow))}::text::json) orders`,
    );
    expect([...inDatabase]).toEqual(orders.map((order) => ({ address: addressOf(order, kind) })));
  }
});
