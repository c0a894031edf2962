import type { Role } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Caller, personOf } from "../access/caller.ts";
import { people } from "./tables.ts";

/** Changes to a partner's people happen one at a time, since their rules span rows: the last owner, say. */
export function changeTeam<Result>(
  { db }: Installation,
  { partner }: Caller,
  topic: "users" | "technicians",
  change: (tx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `team ${partner.id}`);
    await announce(tx, { partnerId: partner.id, topic });
    return change(tx);
  });
}

/** The caller's role, unless they lost it while they waited for their turn. */
export async function currentRole(tx: Database, caller: Caller): Promise<Role> {
  const { id, role } = personOf(caller);
  const stands = await tx.$count(people, and(eq(people.id, id), eq(people.role, role), people.active));
  if (!stands) throw new Refusal("forbidden", m.access_forbidden());
  return role;
}
