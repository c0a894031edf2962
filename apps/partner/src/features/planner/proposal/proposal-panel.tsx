import type { ChangedPlan } from "@hamper/domain/planner/plan-change";
import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { m } from "@hamper/messages";
import { Check, LoaderCircle, Pin, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";
import { nameOfStop, timeOf } from "../words.ts";
import type { Improvement } from "./use-improvement.ts";

const aboutScope = {
  all: m.planner_scope_all,
  pickups: m.planner_scope_pickups,
  deliveries: m.planner_scope_deliveries,
};

/** The search while it runs, and then what it would change. */
export function ProposalPanel({ improvement }: { improvement: Improvement }): ReactNode {
  const { request, proposal, error, preview, isApplying, ask, apply, discard } = improvement;
  if (!request) return null;
  const close = (
    <Button size="sm" onClick={discard}>
      {proposal || error ? m.close() : m.kit_cancel()}
    </Button>
  );

  if (error || (proposal && !preview)) {
    const again = (
      <Button size="sm" icon={RefreshCw} onClick={() => ask(request.freePinned)}>
        {m.planner_plan_again()}
      </Button>
    );
    return (
      <Banner
        tone="warning"
        action={
          <div className="flex flex-wrap justify-end gap-2">
            {again}
            {close}
          </div>
        }
      >
        {error ? describeFailure(error) : m.planner_stale_proposal()}
      </Banner>
    );
  }
  if (!proposal || !preview)
    return (
      <Banner tone="neutral" icon={LoaderCircle} action={close}>
        {m.planner_planning()}
      </Banner>
    );

  const lines = changesIn(preview);
  const pinned = preview.before.day.stops.filter(
    ({ pinnedTo, hold, obstacle }) => pinnedTo && !hold && !obstacle,
  );
  const title = m.planner_proposal({ count: lines.length });
  return (
    <>
      {proposal.roadSource === "fallback" && <Banner tone="warning">{m.planner_roads_fallback()}</Banner>}
      {pinned.length > 0 && !request.freePinned && (
        <Banner tone="neutral" icon={Pin}>
          {m.planner_with_pins({ count: pinned.length })}{" "}
          <button type="button" className="font-medium underline" onClick={() => ask(true)}>
            {m.planner_unpin_all()}
          </button>
        </Banner>
      )}
      {lines.length === 0 ? (
        <Banner tone="success" icon={Check} action={close}>
          {m.planner_nothing_better()}
        </Banner>
      ) : (
        <section aria-label={title} className="card border-brand-text">
          <div className="flex flex-wrap items-center justify-end gap-2 p-3">
            <div className="grid flex-1 basis-64 gap-0.5">
              <h2 className="font-semibold">{title}</h2>
              <p className="text-muted text-xs">{aboutScope[request.scope]()}</p>
            </div>
            <Button disabled={isApplying} onClick={discard}>
              {m.planner_discard()}
            </Button>
            <Button variant="primary" icon={Check} busy={isApplying} onClick={apply}>
              {m.planner_apply()}
            </Button>
          </div>
          <ul
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by the keyboard.
            tabIndex={0}
            className="grid max-h-36 gap-x-6 gap-y-1 overflow-y-auto border-t p-3 tabular-nums md:grid-cols-2 2xl:grid-cols-3"
          >
            {lines.map(({ subject, change }) => (
              <li key={subject + change}>
                <span className="font-medium">{subject}</span> <span className="text-muted">{change}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** Stops that change driver come first, since those are the ones to think twice about. */
function changesIn({ before, after, edit }: ChangedPlan): { subject: string; change: string }[] {
  const calls = timeRoutes(after).flatMap(({ van, stops }) =>
    stops.map((call) => ({ ...call, to: van.name })),
  );
  const moves = edit.moves
    .toSorted((a, b) => Number(!a.from) - Number(!b.from))
    .flatMap((move) => {
      const call = calls.find(({ stop }) => stop.id === move.id);
      const from = before.day.crew.find(({ technicianId }) => technicianId === move.from)?.name;
      if (!call) return [];
      const where = { to: call.to, time: timeOf(call.minute) };
      return {
        subject: nameOfStop(call.stop),
        change: from ? m.planner_proposal_moved({ ...where, from }) : m.planner_proposal_added(where),
      };
    });
  const reordered = edit.routes.flatMap(({ technicianId, was, stops }) => {
    const ids = stops.map(({ id }) => id);
    const isSameOrder =
      was.filter((id) => ids.includes(id)).join() === ids.filter((id) => was.includes(id)).join();
    const name = after.day.crew.find((member) => member.technicianId === technicianId)?.name ?? "";
    return isSameOrder ? [] : { subject: "", change: m.planner_proposal_reordered({ name }) };
  });
  return [...moves, ...reordered];
}
