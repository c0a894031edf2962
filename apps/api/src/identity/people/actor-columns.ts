import type { Actor } from "@hamper/domain/people/actor";

/** Who did something, as the history and the ledger store it. */
export function actorColumns(actor: Actor): { actorKind: Actor["kind"]; actorId: string | null } {
  return { actorKind: actor.kind, actorId: "id" in actor ? actor.id : null };
}
