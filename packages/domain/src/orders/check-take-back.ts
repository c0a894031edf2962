import { m } from "@hamper/messages";
import type { Actor } from "../people/actor.ts";
import { may, type Role } from "../people/roles.ts";
import { Refusal } from "../refusal.ts";
import { undoGraceSeconds } from "./moves.ts";
import type { Order } from "./order.ts";
import { isHandedOver, type Stage } from "./stages.ts";

type Request = { actor: Actor; now: Date; note?: string };

/** Anyone may undo their own move at once. Otherwise it needs a reason, and after the handover a manager. */
export function checkTakeBack(
  { stage }: Pick<Order, "stage">,
  move: { at: Date; actorId: string | null },
  { actor, now, note }: Request,
): void {
  const isOwn = "id" in actor && actor.id === move.actorId;
  if (isOwn && now.getTime() - move.at.getTime() <= undoGraceSeconds * 1000) return;
  if (actor.kind === "person" && needsManager(stage, actor.role))
    throw new Refusal("forbidden", m.take_back_needs_manager());
  if (!note) throw new Refusal("invalid", m.reason_required(), "note");
}

export function needsManager(stage: Stage, role: Role): boolean {
  return isHandedOver(stage) && !may(role, "books");
}
