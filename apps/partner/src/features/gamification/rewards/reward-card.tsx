import { isPerk, type RewardId, rewardCosts } from "@hamper/domain/gamification/rewards";
import type { Standing } from "@hamper/domain/gamification/standing";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Badge } from "../../../components/badge.tsx";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { toast } from "../../../components/toast.tsx";
import { Emblem } from "../emblem.tsx";
import { redeem } from "../queries.ts";
import { rewardLooks } from "./reward-looks.ts";

type Props = { reward: RewardId; offered: boolean; standing: Standing };

export function RewardCard({ reward, offered, standing }: Props): ReactNode {
  const { name, description, icon } = rewardLooks[reward];
  const own = useAccount().id === standing.id;
  const [redeeming, setRedeeming] = useState(false);
  const missing = rewardCosts[reward] - standing.balance;

  function action(): ReactNode {
    if (standing.perks.some((perk) => perk === reward)) {
      if (reward !== "certificate") return <Badge tone="success">{m.reward_owned()}</Badge>;
      return (
        <Button asChild size="sm">
          <Link to="/gamification/certificate" search={{ userId: standing.id }}>
            {m.reward_open_certificate()}
          </Link>
        </Button>
      );
    }
    if (!offered)
      return (
        <Button size="sm" disabled>
          {m.reward_coming_soon()}
        </Button>
      );
    if (missing > 0)
      return (
        <span className="text-muted text-xs">{m.reward_points_to_go({ points: formatNumber(missing) })}</span>
      );
    return (
      <Button size="sm" variant="primary" disabled={!own} onClick={() => setRedeeming(true)}>
        {m.reward_redeem()}
      </Button>
    );
  }

  return (
    <li className="card flex flex-col gap-3 p-4">
      <div className="flex flex-1 gap-3">
        <Emblem icon={icon} tone={offered ? "brand" : "neutral"} />
        <div>
          <h3 className="font-semibold">{name()}</h3>
          <p className="text-muted text-xs">{description()}</p>
        </div>
      </div>
      <div className="flex min-h-9 items-center justify-between gap-2 tabular-nums md:min-h-7">
        <span className="font-medium">
          {m.game_points({ count: rewardCosts[reward], points: formatNumber(rewardCosts[reward]) })}
        </span>
        {action()}
      </div>
      {redeeming && <RedeemDialog reward={reward} onClose={() => setRedeeming(false)} />}
    </li>
  );
}

function RedeemDialog({ reward, onClose }: { reward: RewardId; onClose: () => void }): ReactNode {
  const words = { reward: rewardLooks[reward].name() };
  const outcome = isPerk(reward) ? m.reward_redeemed(words) : m.reward_requested_toast(words);
  return (
    <ConfirmDialog
      title={m.reward_redeem_title(words)}
      description={m.reward_redeem_cost({
        count: rewardCosts[reward],
        points: formatNumber(rewardCosts[reward]),
      })}
      confirmLabel={m.reward_redeem()}
      onConfirm={(_, key) => redeem({ key, reward }).then(() => toast.success(outcome))}
      onClose={onClose}
    />
  );
}
