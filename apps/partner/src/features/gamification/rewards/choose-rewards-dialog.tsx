import { type RewardId, rewardCosts, rewardIds } from "@hamper/domain/gamification/rewards";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { Switch } from "../../../components/form/switch.tsx";
import { toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { switchReward } from "../queries.ts";
import { rewardLooks } from "./reward-looks.ts";

export function ChooseRewardsDialog({
  offered,
  onClose,
}: {
  offered: RewardId[];
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={m.rewards_choose()} description={m.rewards_choose_hint()} onClose={onClose}>
      {rewardIds.map((reward) => (
        <RewardSwitch key={reward} reward={reward} offered={offered.includes(reward)} />
      ))}
      <DialogActions closeLabel={m.done()} />
    </Dialog>
  );
}

function RewardSwitch({ reward, offered }: { reward: RewardId; offered: boolean }): ReactNode {
  const change = useWrite({
    send: (on: boolean, key) => switchReward(reward, on, key),
    shown: offered,
    onError: toastFailure,
  });
  return (
    <Switch
      label={rewardLooks[reward].name()}
      hint={m.game_points({ count: rewardCosts[reward], points: formatNumber(rewardCosts[reward]) })}
      value={change.isPending ? change.variables : offered}
      onChange={(on) => change.mutate(on)}
    />
  );
}
