import { fullName } from "@hamper/domain/customers/full-name";
import { badgeIds, judgeBadges } from "@hamper/domain/gamification/badges";
import { levelProgress } from "@hamper/domain/gamification/levels";
import { questsOf } from "@hamper/domain/gamification/quests";
import { kpiStatsOf, type LedgerPage, type Standing } from "@hamper/domain/gamification/standing";
import { tallyIn } from "@hamper/domain/gamification/tally";
import type { Paging } from "@hamper/domain/input/paging";
import { referenceOf } from "@hamper/domain/orders/order";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { type Person, people } from "../../identity/people/tables.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { beforeCursor, pageOf } from "../../platform/database/paging.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readTrackRecord } from "./achievements.ts";
import { readWallet } from "./rewards.ts";
import { pointsLedger } from "./tables.ts";
import { updateScores } from "./update-scores.ts";

export async function readStanding(
  installation: Installation,
  caller: Caller,
  id: string,
): Promise<Standing> {
  const { db } = installation;
  const person = await visiblePerson(db, caller, id);
  await updateScores(installation, person.partnerId);

  const now = installation.now();
  const { held, ...record } = await readTrackRecord(db, id, now);
  const ever = tallyIn(record.tallies, "ever");
  return {
    id,
    name: fullName(person),
    role: person.role,
    currentPoints: ever.points,
    level: levelProgress(ever.points).current.level,
    ...(await readWallet(db, id)),
    kpiStats: kpiStatsOf(ever),
    badgesUnlocked: held.flatMap(({ name }) => badgeIds.filter((badge) => badge === name)),
    badges: judgeBadges(record, now).map(({ id, category, target, progress }) => {
      const earnedAt = held.find(({ name }) => name === id)?.at.toISOString() ?? null;
      return { id, category, target, earnedAt, progress: earnedAt ? target : progress };
    }),
    quests: person.active ? questsOf(person.role, record.tallies, now) : [],
  };
}

export async function readLedger(
  installation: Installation,
  caller: Caller,
  id: string,
  paging: Paging,
): Promise<LedgerPage> {
  const { db } = installation;
  await updateScores(installation, (await visiblePerson(db, caller, id)).partnerId);
  const rows = await db
    .select({ cursor: pointsLedger.id, line: pointsLedger, orderNumber: orders.number })
    .from(pointsLedger)
    .leftJoin(orders, eq(orders.id, pointsLedger.orderId))
    .where(and(eq(pointsLedger.personId, id), beforeCursor(pointsLedger.id, paging)))
    .orderBy(desc(pointsLedger.id))
    .limit(paging.limit + 1);
  const { data: lines, nextCursor } = pageOf(
    rows,
    paging,
    ({ line: { id, reason, points, at }, orderNumber }) => ({
      id,
      reason,
      points,
      reference: orderNumber === null ? null : referenceOf(orderNumber),
      at: at.toISOString(),
    }),
  );
  return { lines, nextCursor };
}

/** People see their own page. Owners and managers see anyone's. */
async function visiblePerson(db: Database, caller: Caller, id: string): Promise<Person> {
  const [person] = await db
    .select()
    .from(people)
    .where(and(eq(people.partnerId, caller.partner.id), eq(people.id, id)));
  if (!person) throw new Refusal("not_found", m.users_not_found());
  const viewer = personOf(caller);
  if (viewer.id !== id && !may(viewer.role, "people")) throw new Refusal("forbidden", m.access_forbidden());
  return person;
}
