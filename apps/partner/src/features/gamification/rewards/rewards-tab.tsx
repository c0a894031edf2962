import { pointsFor } from "@hamper/domain/gamification/ledger";
import { perks, prizes } from "@hamper/domain/gamification/rewards";
import type { Standing } from "@hamper/domain/gamification/standing";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMay } from "../../../account/queries.ts";
import { Button } from "../../../components/button.tsx";
import { Loaded } from "../../../components/states.tsx";
import { CardGroup, Cards } from "../card-group.tsx";
import { useRewardShop } from "../queries.ts";
import { ChooseRewardsDialog } from "./choose-rewards-dialog.tsx";
import { Redemptions } from "./redemptions.tsx";
import { RewardCard } from "./reward-card.tsx";

const shelves = [
  { title: m.rewards_perks, rewards: perks },
  { title: m.rewards_prizes, rewards: prizes },
];

const guide = [
  { label: m.rewards_guide_accept, points: pointsFor.accept },
  { label: m.rewards_guide_job, points: pointsFor.job },
  { label: m.rewards_guide_five_stars, points: pointsFor.five_stars },
  { label: m.rewards_guide_on_time, points: pointsFor.on_time_pickup },
];

export function RewardsTab({ standing }: { standing: Standing }): ReactNode {
  const may = useMay();
  const shop = useRewardShop();
  const [choosing, setChoosing] = useState(false);
  return (
    <Loaded query={shop}>
      {({ offered, redemptions }) => (
        <>
          <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
            <div>
              <p className="font-medium text-muted text-xs">{m.rewards_balance()}</p>
              <p className="font-semibold text-2xl tabular-nums">{formatNumber(standing.balance)}</p>
              <p className="text-muted text-xs">{m.rewards_balance_hint()}</p>
            </div>
            {may("people") && (
              <Button icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
                {m.rewards_choose()}
              </Button>
            )}
          </div>
          {shelves.map(({ title, rewards }) => (
            <CardGroup key={title()} title={title()}>
              <Cards>
                {rewards.map((reward) => (
                  <RewardCard
                    key={reward}
                    reward={reward}
                    offered={offered.includes(reward)}
                    standing={standing}
                  />
                ))}
              </Cards>
            </CardGroup>
          ))}
          {redemptions.length > 0 && <Redemptions redemptions={redemptions} />}
          <CardGroup title={m.rewards_guide()}>
            <Cards>
              {guide.map(({ label, points }) => (
                <li key={label()} className="card flex justify-between gap-3 px-4 py-3">
                  {label()}
                  <span className="whitespace-nowrap font-semibold text-success">
                    {m.quest_reward({ points })}
                  </span>
                </li>
              ))}
            </Cards>
          </CardGroup>
          {choosing && <ChooseRewardsDialog offered={offered} onClose={() => setChoosing(false)} />}
        </>
      )}
    </Loaded>
  );
}
