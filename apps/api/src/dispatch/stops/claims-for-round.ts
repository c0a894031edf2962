import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { OwnClaim } from "@hamper/domain/stops/claim";
import { standingTaps } from "@hamper/domain/stops/claimed-taps";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, or, sql } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { type ClaimRow, claims } from "./tables.ts";

const { placeholder } = sql;

/** Long enough to outlast a weekend off. */
const decisionShownMs = 3 * dayMs;

const selectClaims = prepared((db) =>
  db
    .select()
    .from(claims)
    .where(
      or(
        and(eq(claims.partnerId, placeholder("partnerId")), sql`${claims.status} = 'open'`),
        and(eq(claims.technicianId, placeholder("technicianId")), gt(claims.decidedAt, placeholder("since"))),
      ),
    )
    .orderBy(claims.at),
);

type ForRound = { own: OwnClaim[]; saysDone(orderId: string, leg: LegKind): boolean };

/** A technician's open and lately decided claims, and whether anyone's open claim says that a stop is done. */
export async function claimsForRound(db: Database, caller: Caller, now: Date): Promise<ForRound> {
  const technicianId = personOf(caller).id;
  const since = new Date(now.getTime() - decisionShownMs).toISOString();
  const rows = await selectClaims(db, { partnerId: caller.partner.id, technicianId, since });
  const done = rows.filter(
    ({ status, taps }) =>
      status === "open" && standingTaps(taps).some(({ deed }) => deed.kind === "complete"),
  );
  return {
    own: rows
      .filter((claim) => claim.technicianId === technicianId && claim.status !== "withdrawn")
      .flatMap(ownClaim),
    saysDone: (orderId, leg) => done.some((claim) => claim.orderId === orderId && claim.leg === leg),
  };
}

function ownClaim({ id, orderId, reference, leg, status, note, taps }: ClaimRow): OwnClaim[] {
  const deed = (standingTaps(taps).at(-1) ?? taps.at(-1))?.deed;
  if (!deed) return [];
  const last = { kind: deed.kind, bagCount: "bagCount" in deed ? deed.bagCount : null };
  return [{ id, orderId, reference, leg, status, note, last }];
}
