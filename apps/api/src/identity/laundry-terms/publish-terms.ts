import { noTerms, saysNothing } from "@hamper/domain/laundry-terms/clauses";
import { TermsPatch, type TermsVersion } from "@hamper/domain/laundry-terms/laundry-terms";
import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import { isSame } from "@hamper/domain/merging/same";
import { desc, eq } from "drizzle-orm";
import { lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import type { Caller } from "../access/caller.ts";
import { partners } from "../partners/tables.ts";
import { actorColumns } from "../people/actor-columns.ts";
import { findTerms } from "./find-terms.ts";
import { termsVersions } from "./tables.ts";

/** Adds a version if anything differs from the latest, one editor at a time. Returns the terms in force. */
export function publishTerms(
  { db, now }: Installation,
  { partner: { id: partnerId }, actor }: Caller,
  patch: WithWas<TermsPatch>,
): Promise<TermsVersion | null> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `terms of ${partnerId}`);
    const [latest] = await tx
      .select()
      .from(termsVersions)
      .where(eq(termsVersions.partnerId, partnerId))
      .orderBy(desc(termsVersions.version))
      .limit(1);
    const saved = latest?.clauses ?? noTerms;
    const clauses = { ...saved, ...mergeChanges(TermsPatch, saved, patch) };
    const withdrawn = saysNothing(clauses);

    let version = latest?.version ?? 0;
    if (!isSame(clauses, saved)) {
      version += 1;
      const { actorId } = actorColumns(actor);
      await tx
        .insert(termsVersions)
        .values({ partnerId, version, clauses, withdrawn, actorId, publishedAt: now() });
      await tx
        .update(partners)
        .set({ termsVersion: withdrawn ? null : version })
        .where(eq(partners.id, partnerId));
      await announce(tx, { partnerId, topic: "terms" });
    }
    return withdrawn ? null : findTerms(tx, partnerId, version);
  });
}
