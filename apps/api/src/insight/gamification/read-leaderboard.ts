import { fullName } from "@hamper/domain/customers/full-name";
import {
  type LeaderboardEntry,
  type LeaderboardQuery,
  leaderboardOf,
} from "@hamper/domain/gamification/leaderboard";
import { walletOf } from "@hamper/domain/gamification/rewards";
import { averageRating, emptyTally } from "@hamper/domain/gamification/tally";
import { and, eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { isAtWork, people } from "../../identity/people/tables.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { redemptions, tallies } from "./tables.ts";
import { updateScores } from "./update-scores.ts";

/** Reads one row a person, however many orders lie behind it. */
export async function readLeaderboard(
  installation: Installation,
  caller: Caller,
  { sort, role }: LeaderboardQuery,
): Promise<LeaderboardEntry[]> {
  const { db } = installation;
  const partnerId = caller.partner.id;
  await updateScores(installation, partnerId);

  const rows = await db
    .select({
      id: people.id,
      firstName: people.firstName,
      lastName: people.lastName,
      role: people.role,
      tally: tallies.tally,
    })
    .from(people)
    .leftJoin(tallies, and(eq(tallies.personId, people.id), eq(tallies.period, "ever")))
    .where(and(eq(people.partnerId, partnerId), isAtWork, role && eq(people.role, role)));
  const redeemed = await db.select().from(redemptions).where(eq(redemptions.partnerId, partnerId));

  const contenders = rows.map((person) => {
    const tally = person.tally ?? emptyTally;
    return {
      userId: person.id,
      userName: fullName(person),
      role: person.role,
      points: tally.points,
      rating: averageRating(tally),
      bookings: tally.jobs,
      perks: walletOf(
        tally.points,
        redeemed.filter(({ personId }) => personId === person.id),
      ).perks,
    };
  });
  return leaderboardOf(contenders, sort, personOf(caller).id);
}
