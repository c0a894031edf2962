import type { Pins } from "@hamper/domain/planner/day";
import type { Proposal } from "@hamper/domain/planner/proposal";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { Banner } from "../../components/banner.tsx";
import type { Plan } from "./use-plan.ts";

type Props = { proposal: Proposal; plan: Plan; onPlanAgain: (pins: Pins) => void };

/** What makes this plan worse than it could be, and how to mend that. */
export function PlanNotices({ proposal, plan, onPlanAgain }: Props): ReactNode {
  const may = useMay();
  const pinned = plan.day.stops.filter(({ pinnedTo, hold, obstacle }) => pinnedTo && !hold && !obstacle);
  const unpinned = Object.fromEntries(pinned.map(({ id }) => [id, null]));
  return (
    <div className="grid gap-2 empty:hidden">
      {proposal.roadSource === "fallback" && <Banner tone="warning">{m.planner_roads_fallback()}</Banner>}
      {!proposal.settings.hasShop && (
        <Banner>
          {m.planner_shop_guessed()}{" "}
          {may("people") && (
            <Link to="/settings/routes" className="font-medium underline">
              {m.shifts_title()}
            </Link>
          )}
        </Banner>
      )}
      {pinned.length > 0 && (
        <Banner tone="neutral" icon={Pin}>
          {m.planner_with_pins({ count: pinned.length })}{" "}
          <button
            type="button"
            className="font-medium underline"
            onClick={() => onPlanAgain({ ...plan.pins, ...unpinned })}
          >
            {m.planner_unpin_all()}
          </button>
        </Banner>
      )}
    </div>
  );
}
