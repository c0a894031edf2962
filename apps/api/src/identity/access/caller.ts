import type { Actor, PersonActor } from "@hamper/domain/people/actor";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Partner } from "../partners/partner.ts";

/** Who is asking, and the one partner whose rows they can reach. */
export type Caller = {
  partner: Partner;
  actor: Actor;
  /** A key that may not change orders. */
  readsOnly?: boolean;
};

export function personOf({ actor }: Caller): PersonActor {
  if (actor.kind !== "person") throw new Refusal("forbidden", m.access_needs_person());
  return actor;
}
