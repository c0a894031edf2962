import { m } from "@hamper/messages";
import type { Actor } from "../people/actor.ts";
import { may } from "../people/roles.ts";
import { Refusal } from "../refusal.ts";
import type { BookingRequest } from "./booking-request.ts";

/** A practice order stays out of the books, so not everyone who handles cash may make one. */
export function checkPractice({ practice, frequency }: BookingRequest, actor: Actor): void {
  if (!practice) return;
  if (actor.kind !== "person" || !may(actor.role, "first_day"))
    throw new Refusal("forbidden", m.practice_needs_manager(), "practice");
  if (frequency !== "once") throw new Refusal("invalid", m.practice_only_once(), "frequency");
}

/** For what would outlast the practice, or count in a figure: a card, a rating, a complaint. */
export function checkReal({ practice }: { practice: boolean }): void {
  if (practice) throw new Refusal("conflict", m.practice_not_possible());
}
