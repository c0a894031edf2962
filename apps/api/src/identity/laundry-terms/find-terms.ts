import type { Publication, TermsVersion } from "@hamper/domain/laundry-terms/laundry-terms";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { actorName } from "../api-keys/actor-name.ts";
import { termsVersions } from "./tables.ts";

export async function findTerms(db: Database, partnerId: string, version: number): Promise<TermsVersion> {
  const [row] = await db
    .select()
    .from(termsVersions)
    .where(and(eq(termsVersions.partnerId, partnerId), eq(termsVersions.version, version)));
  if (!row) throw new Refusal("not_found", m.terms_not_found({ version }));
  return { version, publishedAt: row.publishedAt.toISOString(), ...row.clauses };
}

/** The terms that a partner or a document names, if it names any. */
export async function termsNamed(
  db: Database,
  partnerId: string,
  version: number | null | undefined,
): Promise<TermsVersion | null> {
  return version ? findTerms(db, partnerId, version) : null;
}

/** Newest first. */
export async function termsHistory(db: Database, partnerId: string): Promise<Publication[]> {
  const { version, publishedAt, withdrawn, actorId } = termsVersions;
  const rows = await db
    .select({ version, publishedAt, withdrawn, by: actorName(actorId).as("by") })
    .from(termsVersions)
    .where(eq(termsVersions.partnerId, partnerId))
    .orderBy(desc(version));
  return rows.map((row) => ({ ...row, publishedAt: row.publishedAt.toISOString() }));
}
