import type { Obstacle } from "@hamper/domain/embedding/obstacles";
import type { ApiError } from "@hamper/domain/routes/client";
import type { Availability } from "@hamper/domain/scheduling/availability";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { useDraft } from "../draft.ts";
import { tellHost } from "../host.ts";
import { countVisit } from "./count-visit.ts";

/** Tells the funnel and the host page, once for each visit. */
export function meetObstacle(obstacle: Obstacle): void {
  const { visit, receipt, key } = useDraft.getState();
  if (!visit || receipt || visit.obstacles.includes(obstacle)) return;
  const triedKey = obstacle === "save_failed" ? key : undefined;
  countVisit({ ...visit, obstacles: [...visit.obstacles, obstacle] }, { obstacle, triedKey });
  tellHost({ type: "hamper:obstacle", reason: obstacle });
}

/** Later pickups are nearly always offered, but few wait for them. */
const daysWaited = 3;

export function meetDays({ pickup, delivery }: Availability, leg: LegKind): void {
  const days = leg === "pickup" ? pickup.slice(0, daysWaited) : delivery;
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
