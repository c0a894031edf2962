import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, required } from "../input/fields.ts";
import { formatNumber } from "../language/format-number.ts";
import { Refusal } from "../refusal.ts";

/** Rewards that the dashboard itself delivers: at once, and once for each person. */
export const perks = ["avatar", "theme", "certificate", "icon"] as const;
export type Perk = (typeof perks)[number];

/** Rewards that the laundry hands over. */
export const prizes = ["apparel", "discount", "gift", "training"] as const;

export const rewardIds = [...perks, ...prizes] as const;
export type RewardId = (typeof rewardIds)[number];

export const rewardCosts: Record<RewardId, number> = {
  avatar: 500,
  theme: 300,
  certificate: 1000,
  icon: 250,
  apparel: 2000,
  discount: 1500,
  gift: 5000,
  training: 3000,
};

const redemptionStatuses = ["requested", "fulfilled", "declined"] as const;
export type RedemptionStatus = (typeof redemptionStatuses)[number];

export const Redemption = v.object({
  id: v.string(),
  reward: v.picklist(rewardIds),
  cost: v.number(),
  status: v.picklist(redemptionStatuses),
  userId: v.string(),
  userName: v.string(),
  at: v.string(),
});
export type Redemption = v.InferOutput<typeof Redemption>;

/** Which rewards are switched on, and the latest redemptions that the caller may see, waiting ones first. */
export const RewardShop = v.object({
  offered: v.array(v.picklist(rewardIds)),
  redemptions: v.array(Redemption),
});
export type RewardShop = v.InferOutput<typeof RewardShop>;

/** A retry carries the same `key`, and redeems nothing more. */
export const NewRedemption = v.object({ key: required(line(100)), reward: v.picklist(rewardIds) });
export type NewRedemption = v.InferOutput<typeof NewRedemption>;

/** "requested" takes a decision back. */
export const RedemptionDecision = v.object({ status: v.picklist(["fulfilled", "declined", "requested"]) });
export type RedemptionDecision = v.InferOutput<typeof RedemptionDecision>;

export const RewardSwitch = v.object({ offered: v.boolean() });

export type Wallet = { balance: number; perks: Perk[] };

/** Redeeming lowers the balance and never the points. A declined redemption costs nothing. */
export function walletOf(
  points: number,
  redemptions: Pick<Redemption, "reward" | "cost" | "status">[],
): Wallet {
  const paid = redemptions.filter(({ status }) => status !== "declined");
  return {
    balance: paid.reduce((left, { cost }) => left - cost, points),
    perks: perks.filter((perk) => paid.some(({ reward }) => reward === perk)),
  };
}

export function isPerk(reward: RewardId): reward is Perk {
  return perks.some((perk) => perk === reward);
}

export function checkRedeemable(reward: RewardId, offered: RewardId[], wallet: Wallet): void {
  if (!offered.includes(reward)) throw new Refusal("conflict", m.reward_not_offered());
  if (isPerk(reward) && wallet.perks.includes(reward))
    throw new Refusal("conflict", m.reward_already_owned());
  const missing = rewardCosts[reward] - wallet.balance;
  if (missing > 0) throw new Refusal("conflict", m.reward_points_missing({ points: formatNumber(missing) }));
}
