import type { Obstacle } from "@hamper/domain/embedding/obstacles";
import type { ApiError } from "@hamper/domain/routes/client";
import type { DayChoice } from "@hamper/domain/scheduling/availability";
import { useDraft } from "../draft.ts";
import { tellHost } from "../host.ts";
import { countVisit } from "./count-visit.ts";

/** Tells the funnel and the host page, once for each draft. */
export function meetObstacle(obstacle: Obstacle): void {
  const { visit, receipt } = useDraft.getState();
  if (!visit || receipt || visit.obstacles?.includes(obstacle)) return;
  countVisit({ flow: visit.flow, obstacles: [...(visit.obstacles ?? []), obstacle] }, { obstacle });
  tellHost({ type: "hamper:obstacle", reason: obstacle });
}

export function meetDays(days: DayChoice[]): void {
  if (!days.some(({ available }) => available)) meetObstacle("no_slot");
}

/** New terms are read and agreed to on the spot, and stop nobody. */
export function meetRefusal({ code, field = "" }: ApiError): void {
  if (code === "price_changed" || field.startsWith("items")) meetObstacle("price_changed");
  else if (/^(pickup|delivery)Details/.test(field)) meetObstacle("no_slot");
  else if (/^address\.(area|location)/.test(field)) meetObstacle("area_not_served");
  else if (code === "verification_required") meetObstacle("code_failed");
  else if (code !== "terms_changed") meetObstacle("save_failed");
}
