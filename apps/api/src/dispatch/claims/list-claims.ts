import { fullName } from "@hamper/domain/customers/contact";
import { totalsOf } from "@hamper/domain/pricing/totals";
import { Refusal } from "@hamper/domain/refusal";
import { acceptVisit } from "@hamper/domain/stops/accept-visit";
import type { Claim, ClaimQuery, ClaimStep } from "@hamper/domain/stops/claim";
import { type ClaimedTap, paymentOf, standingTaps } from "@hamper/domain/stops/claimed-taps";
import { noteOf } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { people } from "../../identity/people/tables.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";
import { type ClaimRow, claims, proofPhotos } from "../stops/tables.ts";
import { payingTaps } from "./claim-money.ts";
import { readVisit } from "./read-visit.ts";

const deciders = alias(people, "decider");

/** Oldest first. */
export async function listClaims(
  db: Database,
  partnerId: string,
  { orderId, date }: ClaimQuery,
): Promise<Claim[]> {
  const rows = await db
    .select({
      claim: claims,
      technician: { firstName: people.firstName, lastName: people.lastName },
      decider: { firstName: deciders.firstName, lastName: deciders.lastName },
    })
    .from(claims)
    .innerJoin(people, eq(people.id, claims.technicianId))
    .leftJoin(deciders, eq(deciders.id, claims.deciderId))
    .where(
      and(
        eq(claims.partnerId, partnerId),
        orderId ? eq(claims.orderId, orderId) : undefined,
        date ? within(claims.at, { from: date, to: date }) : undefined,
        orderId || date ? ne(claims.status, "withdrawn") : sql`${claims.status} = 'open'`,
      ),
    )
    .orderBy(claims.at);
  if (rows.length === 0) return [];
  const tapIds = rows.flatMap(({ claim }) => claim.taps.map(({ id }) => id));
  const photos = await db
    .select({ id: proofPhotos.tapId })
    .from(proofPhotos)
    .where(inArray(proofPhotos.tapId, tapIds));

  const listed: Claim[] = [];
  for (const { claim, technician, decider } of rows) {
    const { decidedAt, note } = claim;
    listed.push({
      ...claim,
      technicianName: fullName(technician),
      steps: standingTaps(claim.taps).map((tap) =>
        stepOf(
          tap,
          photos.some(({ id }) => id === tap.id),
        ),
      ),
      payments: payingTaps(claim).flatMap(({ deed, recorded }) => {
        const payment = paymentOf(deed);
        return payment ? { ...payment, recorded } : [];
      }),
      ...(await prospectOf(db, claim)),
      decision: decider && decidedAt && { by: fullName(decider), at: decidedAt.toISOString(), note },
    });
  }
  return listed;
}

function stepOf({ id, deed, at }: ClaimedTap, hasPhoto: boolean): ClaimStep {
  const bagCount = deed.kind === "complete" ? deed.bagCount : null;
  return { tapId: id, kind: deed.kind, at, bagCount, note: noteOf(deed) ?? "", hasPhoto };
}

/** Tries the acceptance, and saves nothing. */
async function prospectOf(db: Database, claim: ClaimRow): Promise<Pick<Claim, "effect" | "obstacle">> {
  if (claim.status !== "open") return { effect: null, obstacle: null };
  if (!claim.orderId) return { effect: null, obstacle: m.stops_conflict_no_order() };
  const before = await findOrder(db, claim.partnerId, claim.orderId);
  try {
    const { attempt, visit, promised } = await readVisit(db, before, claim);
    const { order } = acceptVisit(before, attempt, visit, promised);
    const { totalFils } = totalsOf(order.lines);
    const changesHands = before[claim.leg].technicianId !== order[claim.leg].technicianId;
    const isAnothers = changesHands && before[claim.leg].technicianId !== claim.technicianId;
    const effect = {
      stage: order.stage === before.stage ? null : order.stage,
      revives: before.stage === "cancelled" && order.stage !== "cancelled",
      totalFils: totalFils === before.totalFils ? null : totalFils,
      takenFrom: isAnothers ? before.technicianNames[claim.leg] : null,
    };
    return { effect, obstacle: null };
  } catch (error) {
    if (error instanceof Refusal) return { effect: null, obstacle: error.message };
    throw error;
  }
}
