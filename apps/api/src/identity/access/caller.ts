import type { SalesChannel } from "@hamper/domain/channels/channel";
import type { Scope } from "@hamper/domain/partners/scopes";
import type { Actor, PersonActor } from "@hamper/domain/people/actor";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { Partner } from "../partners/partner.ts";

/** Who is asking, and the one partner whose rows they can reach. */
export type Caller = {
  partner: Partner;
  actor: Actor;
  /** What a limited key is limited to. */
  scopes?: Scope[] | null;
  /** The channel of a key that has one. It reaches that channel's orders alone. */
  channel?: SalesChannel | null;
  /** When this technician was deactivated. Only a route that is declared `afterLeaving` has such a caller. */
  leftAt?: Date;
};

export function lacksScope({ scopes }: Pick<Caller, "scopes">, scope: Scope): boolean {
  return scopes?.includes(scope) === false;
}

export function personOf({ actor }: Caller): PersonActor {
  if (actor.kind !== "person") throw new Refusal("forbidden", m.access_needs_person());
  return actor;
}
