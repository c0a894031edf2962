import type { ProfileChanges } from "@hamper/domain/people/user";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { announce } from "../live/announce.ts";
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
