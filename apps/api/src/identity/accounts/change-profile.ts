import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import { ProfileChanges } from "@hamper/domain/people/user";
import { eq } from "drizzle-orm";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Caller, personOf } from "../access/caller.ts";
import { people } from "../people/tables.ts";

export async function changeProfile(
  { db }: Installation,
  caller: Caller,
  request: WithWas<ProfileChanges>,
): Promise<void> {
  const isCaller = eq(people.id, personOf(caller).id);
  await db.transaction(async (tx) => {
    const saved = await tx.select().from(people).where(isCaller).for("no key update").then(onlyRow);
    const changes = mergeChanges(ProfileChanges, saved, request);
    if (Object.keys(changes).length === 0) return;
    await tx.update(people).set(changes).where(isCaller);
    await announce(tx, { partnerId: caller.partner.id, topic: "users" });
  });
}
