import { fullName } from "@hamper/domain/customers/full-name";
import { InPersonPayment } from "@hamper/domain/payments/payment";
import type { Claim, ClaimQuery, ClaimStep } from "@hamper/domain/stops/claim";
import { type ClaimedTap, paymentOf, standingTaps } from "@hamper/domain/stops/claimed-taps";
import { noteOf } from "@hamper/domain/stops/tap";
import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import * as v from "valibot";
import { people } from "../../identity/people/tables.ts";
import type { EntryRow } from "../../money/payments/add-entry.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { Database } from "../../platform/database/database.ts";
import { within } from "../../platform/database/within.ts";
import { moneyOfTap } from "../stops/door-payments.ts";
import { type ClaimRow, claims, proofPhotos } from "../stops/tables.ts";
import { payingTaps } from "./claim-money.ts";
import { prospectOf } from "./prospect-of.ts";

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
    const ledger = claim.orderId ? await entriesOf(db, { id: claim.orderId }) : [];
    listed.push({
      ...claim,
      technicianName: fullName(technician),
      steps: standingTaps(claim.taps).map((tap) =>
        stepOf(
          tap,
          photos.some(({ id }) => id === tap.id),
        ),
      ),
      payments: paymentsOf(claim, ledger),
      ...(await prospectOf(db, claim, ledger)),
      decision: decider && decidedAt && { by: fullName(decider), at: decidedAt.toISOString(), note },
    });
  }
  return listed;
}

function stepOf({ id, deed, at }: ClaimedTap, hasPhoto: boolean): ClaimStep {
  const bagCount = deed.kind === "complete" ? deed.bagCount : null;
  return { tapId: id, kind: deed.kind, at, bagCount, note: noteOf(deed) ?? "", hasPhoto };
}

/** Money that was recorded may since have been corrected, or undone. */
function paymentsOf(claim: ClaimRow, ledger: EntryRow[]): Claim["payments"] {
  return payingTaps(claim).flatMap(({ id, deed }) => {
    const standing = moneyOfTap(ledger, id);
    const payment = standing ? v.parse(InPersonPayment, standing) : paymentOf(deed);
    return payment ? { ...payment, recorded: standing !== undefined } : [];
  });
}
