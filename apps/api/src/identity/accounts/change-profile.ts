import type { ProfileChanges } from "@hamper/domain/people/user";
import { eq } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { type Caller, personOf } from "../access/caller.ts";
import { people } from "../people/tables.ts";

export async function changeProfile(
  { db }: Installation,
  caller: Caller,
  changes: ProfileChanges,
): Promise<void> {
  if (Object.keys(changes).length === 0) return;
  await db
    .update(people)
    .set(changes)
    .where(eq(people.id, personOf(caller).id));
  await announce(db, { partnerId: caller.partner.id, topic: "users" });
}
