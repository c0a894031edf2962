import type { Leg } from "@hamper/domain/orders/leg";
import { Refusal } from "@hamper/domain/refusal";
import type { Promised } from "@hamper/domain/stops/accept-visit";
import { endsStop, standingTaps, undoneIds } from "@hamper/domain/stops/claimed-taps";
import { TapAction } from "@hamper/domain/stops/tap";
import type { Visit } from "@hamper/domain/stops/visit";
import { m } from "@hamper/messages";
import { and, eq, gte, inArray } from "drizzle-orm";
import * as v from "valibot";
import { people } from "../../identity/people/tables.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs, orderEvents, orderMoves } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { ownTaps } from "../stops/own-taps.ts";
import { type ClaimRow, taps } from "../stops/tables.ts";

/** `since` is the claimed attempt and all that followed it. */
export type Evidence = { attempt: Leg; since: Leg[]; visit: Visit; promised: Promised };

/** All that `acceptVisit` needs to know of a claim. */
export async function readVisit(db: Database, order: StoredOrder, claim: ClaimRow): Promise<Evidence> {
  const rows = await db
    .select()
    .from(legs)
    .where(and(eq(legs.orderId, order.id), eq(legs.kind, claim.leg), gte(legs.attempt, claim.attempt)))
    .orderBy(legs.attempt);
  const since = rows.map(({ orderId, partnerId, current, ...leg }) => leg);
  // The attempt itself may have been taken back, or lost with a restore.
  const attempt = since[0] ?? order[claim.leg];
  return {
    attempt,
    since,
    visit: await visitOf(db, order, claim),
    promised: await promisedDuring(db, order, attempt),
  };
}

async function visitOf(db: Database, order: StoredOrder, claim: ClaimRow): Promise<Visit> {
  const { technicianId, leg } = claim;
  const own = await ownTaps(db, order, claim);
  const first = (kind: TapAction["kind"]): Date | null => own.find((tap) => tap.kind === kind)?.at ?? null;
  const { active } = await db
    .select({ active: people.active })
    .from(people)
    .where(eq(people.id, technicianId))
    .then(onlyRow);
  const assigned = (await eventsOf(db, order)).find(
    ({ event, details }) =>
      event === "assign" && details.leg === leg && details.technicianId === technicianId,
  );
  const undone = await db
    .select({ kind: taps.kind })
    .from(taps)
    .where(
      and(
        eq(taps.orderId, order.id),
        eq(taps.technicianId, technicianId),
        inArray(taps.id, undoneIds(standingTaps(claim.taps))),
      ),
    );
  return {
    technicianId,
    active,
    assignedAt: assigned?.at ?? own[0]?.at ?? claim.at,
    startedAt: first("start"),
    arrivedAt: first("arrive"),
    ending: endingOf(claim),
    undone: undone.map(({ kind }) => kind),
  };
}

function endingOf(claim: ClaimRow): Visit["ending"] {
  const last = standingTaps(claim.taps).findLast(({ deed }) => endsStop(deed));
  if (!last) return null;
  const at = new Date(last.at);
  if (last.deed.kind !== "complete") return { kind: "fail", at };
  if (!v.is(TapAction, last.deed)) throw new Refusal("conflict", m.claims_impossible());
  return { kind: "complete", at, bagCount: last.deed.bagCount };
}

/** The moves that stand have kept what they changed. The first to change a term, since the attempt ended, tells. */
async function promisedDuring(
  db: Database,
  order: StoredOrder,
  { kind, attempt, outcome }: Leg,
): Promise<Promised> {
  if (!outcome) return {};
  const moves = await db
    .select({ earlier: orderMoves.earlier })
    .from(orderMoves)
    .innerJoin(orderEvents, eq(orderEvents.id, orderMoves.eventId))
    .where(eq(orderEvents.orderId, order.id))
    .orderBy(orderMoves.eventId);
  const states = moves.map(({ earlier }) => earlier.was);
  const ended = states.findLastIndex((was) => was[kind]?.attempt === attempt && !was[kind].outcome);
  const { express, sameDayPromise, agreedDelivery }: Promised = Object.assign(
    {},
    ...(ended < 0 ? [] : states.slice(ended).toReversed()),
  );
  return { express, sameDayPromise, ...(agreedDelivery !== undefined && { agreedDelivery }) };
}
