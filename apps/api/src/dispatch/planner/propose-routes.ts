import type { Proposal, ProposalRequest } from "@hamper/domain/planner/proposal";
import { proposeEdit } from "@hamper/domain/planner/propose-edit";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findRoads } from "./find-roads.ts";
import { loadDayToPlan } from "./load-day.ts";
import { inLaundrysTurn } from "./plan-queue.ts";
import { solveInWorker } from "./solve-in-worker.ts";

/** Searches for a better plan when its turn comes, unless whoever asked has gone by then. It changes nothing. */
export function proposeRoutes(
  installation: Installation,
  partner: Partner,
  request: ProposalRequest,
  hasGone: () => boolean,
): Promise<Proposal> {
  const { db, now, config } = installation;
  return inLaundrysTurn(partner.id, async () => {
    if (hasGone()) throw new Refusal("rate_limited", m.planner_busy());
    const { day } = await loadDayToPlan(db, partner, request.date, now());
    const roads = await findRoads(installation, partner.id, day);
    return {
      edit: await proposeEdit(day, request, roads, solveInWorker),
      roadSource: roads ? "osrm" : config.osrmUrl ? "fallback" : "straight",
    };
  });
}
