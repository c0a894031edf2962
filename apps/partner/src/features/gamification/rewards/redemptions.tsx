import type { Redemption, RedemptionDecision, RedemptionStatus } from "@hamper/domain/gamification/rewards";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useMay } from "../../../account/queries.ts";
import { Badge, type Tone } from "../../../components/badge.tsx";
import { Button } from "../../../components/button.tsx";
import { Instant } from "../../../components/orders/cells.tsx";
import { toastFailure } from "../../../components/toast.tsx";
import { offerUndo } from "../../../components/undo.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { CardGroup } from "../card-group.tsx";
import { decideRedemption } from "../queries.ts";
import { rewardLooks } from "./reward-looks.ts";

const statuses: Record<RedemptionStatus, { label: () => string; tone: Tone }> = {
  requested: { label: m.reward_requested, tone: "warning" },
  fulfilled: { label: m.reward_fulfilled, tone: "success" },
  declined: { label: m.reward_declined, tone: "neutral" },
};

export function Redemptions({ redemptions }: { redemptions: Redemption[] }): ReactNode {
  return (
    <CardGroup title={m.rewards_redemptions()}>
      <ul className="card divide-y">
        {redemptions.map((redemption) => (
          <RedemptionRow key={redemption.id} {...redemption} />
        ))}
      </ul>
    </CardGroup>
  );
}

function RedemptionRow({ id, reward, status, userName, at }: Redemption): ReactNode {
  const may = useMay();
  const decision = useWrite({
    send: (status: RedemptionDecision["status"], key) => decideRedemption(id, { status }, key),
    onSuccess: () =>
      offerUndo(
        m.reward_decided({ name: userName }),
        (key) => decideRedemption(id, { status: "requested" }, key),
        { subject: id },
      ),
    onError: toastFailure,
  });
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-2.5">
      <div className="flex-1 basis-40">
        <p className="font-medium">{rewardLooks[reward].name()}</p>
        <p className="flex gap-2 text-muted text-xs">
          <bdi>{userName}</bdi>
          <Instant at={at} />
        </p>
      </div>
      <Badge tone={statuses[status].tone}>{statuses[status].label()}</Badge>
      {status === "requested" && may("people") && (
        <div className="flex gap-2">
          <Button size="sm" disabled={decision.isPending} onClick={() => decision.mutate("declined")}>
            {m.reward_decline()}
          </Button>
          <Button
            size="sm"
            variant="primary"
            busy={decision.isPending}
            onClick={() => decision.mutate("fulfilled")}
          >
            {m.reward_fulfil()}
          </Button>
        </div>
      )}
    </li>
  );
}
