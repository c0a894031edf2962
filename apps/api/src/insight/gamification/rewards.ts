import { fullName } from "@hamper/domain/customers/full-name";
import {
  checkRedeemable,
  isPerk,
  type NewRedemption,
  type RedemptionDecision,
  type RewardId,
  type RewardShop,
  rewardCosts,
  type Wallet,
  walletOf,
} from "@hamper/domain/gamification/rewards";
import { tallyIn } from "@hamper/domain/gamification/tally";
import { listPageSize } from "@hamper/domain/input/paging";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq } from "drizzle-orm";
import { notify } from "../../care/notifications/notify.ts";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { people } from "../../identity/people/tables.ts";
import { findUsers } from "../../identity/users/find-users.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { offeredRewards, redemptions } from "./tables.ts";
import { readTallies } from "./tallies.ts";
import { changeScores, updateScores } from "./update-scores.ts";

/** Owners and managers see everyone's redemptions, since they fulfil them. */
export async function readRewardShop(db: Database, caller: Caller): Promise<RewardShop> {
  const viewer = personOf(caller);
  const rows = await db
    .select({ redemption: redemptions, firstName: people.firstName, lastName: people.lastName })
    .from(redemptions)
    .innerJoin(people, eq(people.id, redemptions.personId))
    .where(
      may(viewer.role, "people")
        ? eq(redemptions.partnerId, caller.partner.id)
        : eq(redemptions.personId, viewer.id),
    )
    .orderBy(desc(eq(redemptions.status, "requested")), desc(redemptions.at))
    .limit(listPageSize);
  return {
    offered: await readOffered(db, caller.partner.id),
    redemptions: rows.map(({ redemption: { id, reward, cost, status, personId, at }, ...person }) => ({
      id,
      reward,
      cost,
      status,
      userId: personId,
      userName: fullName(person),
      at: at.toISOString(),
    })),
  };
}

export async function readWallet(db: Database, personId: string): Promise<Wallet> {
  const { points } = tallyIn(await readTallies(db, personId), "ever");
  return walletOf(points, await db.select().from(redemptions).where(eq(redemptions.personId, personId)));
}

export function switchReward(
  db: Database,
  partnerId: string,
  reward: RewardId,
  offered: boolean,
): Promise<void> {
  return changeScores(db, partnerId, async (tx) => {
    await tx
      .delete(offeredRewards)
      .where(and(eq(offeredRewards.partnerId, partnerId), eq(offeredRewards.reward, reward)));
    if (offered) await tx.insert(offeredRewards).values({ partnerId, reward });
  });
}

export async function redeem(
  installation: Installation,
  caller: Caller,
  { key, reward }: NewRedemption,
): Promise<void> {
  const partnerId = caller.partner.id;
  const personId = personOf(caller).id;
  await updateScores(installation, partnerId);
  await changeScores(installation.db, partnerId, async (tx) => {
    const repeat = and(
      eq(redemptions.personId, personId),
      eq(redemptions.reward, reward),
      eq(redemptions.key, key),
    );
    if (await tx.$count(redemptions, repeat)) return;

    checkRedeemable(reward, await readOffered(tx, partnerId), await readWallet(tx, personId));
    const status = isPerk(reward) ? "fulfilled" : "requested";
    await tx.insert(redemptions).values({
      key,
      partnerId,
      personId,
      reward,
      status,
      cost: rewardCosts[reward],
      at: installation.now(),
    });
    if (status === "fulfilled") return;
    for (const manager of (await findUsers(tx, partnerId)).filter(({ role }) => may(role, "people"))) {
      await notify(installation, tx, {
        partnerId,
        personId: manager.id,
        kind: "redemption",
        by: caller.actor,
      });
    }
  });
}

export function decideRedemption(
  db: Database,
  partnerId: string,
  id: string,
  { status }: RedemptionDecision,
): Promise<void> {
  return changeScores(db, partnerId, async (tx) => {
    const named = and(eq(redemptions.partnerId, partnerId), eq(redemptions.id, id));
    const [redemption] = await tx.select().from(redemptions).where(named);
    if (!redemption) throw new Refusal("not_found", m.nothing_here());
    if (redemption.status === status) return;
    const isTakingBack = status === "requested" && !isPerk(redemption.reward);
    if (redemption.status !== "requested" && !isTakingBack)
      throw new Refusal("conflict", m.reward_already_decided());
    // Declining gave the points back, and they may have been spent again.
    if (redemption.status === "declined")
      checkRedeemable(redemption.reward, [redemption.reward], await readWallet(tx, redemption.personId));
    await tx.update(redemptions).set({ status }).where(named);
  });
}

async function readOffered(db: Database, partnerId: string): Promise<RewardId[]> {
  const rows = await db.select().from(offeredRewards).where(eq(offeredRewards.partnerId, partnerId));
  return rows.map(({ reward }) => reward);
}
