import { type LinkPurpose, linkDays } from "@hamper/domain/people/access-link";
import { Refusal } from "@hamper/domain/refusal";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, gt, inArray, or } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { fingerprint, newToken } from "../../platform/secrets/tokens.ts";
import { accessLinks } from "./tables.ts";

export type AccessLink = typeof accessLinks.$inferSelect;

/** The token is not stored. */
export async function issueAccessLink(
  db: Database,
  link: Omit<typeof accessLinks.$inferInsert, "tokenHash" | "expiresAt">,
  now: Date,
): Promise<{ token: string; expiresAt: Date }> {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + linkDays[link.purpose] * dayMs);
  await db.insert(accessLinks).values({ ...link, tokenHash: fingerprint(token), expiresAt });
  return { token, expiresAt };
}

/** Reading a link does not use it up: mail scanners open every link that they see. */
export async function readAccessLink(
  db: Database,
  purposes: readonly LinkPurpose[],
  token: string,
  now: Date,
): Promise<AccessLink> {
  const link = await findAccessLink(db, purposes, token, now);
  if (!link) throw linkExpired();
  return link;
}

export async function findAccessLink(
  db: Database,
  purposes: readonly LinkPurpose[],
  token: string,
  now: Date,
): Promise<AccessLink | undefined> {
  const [link] = await db
    .select()
    .from(accessLinks)
    .where(
      and(
        eq(accessLinks.tokenHash, fingerprint(token)),
        inArray(accessLinks.purpose, purposes),
        gt(accessLinks.expiresAt, now),
      ),
    );
  return link;
}

/** Ends the links that let this person in, and returns them. */
export function endLinksFor(tx: Database, personId: string): Promise<AccessLink[]> {
  return tx.delete(accessLinks).where(eq(accessLinks.personId, personId)).returning();
}

/** Ends the links that this person made, too: they may have kept a copy. */
export async function endLinksForAndBy(tx: Database, personId: string): Promise<void> {
  await tx
    .delete(accessLinks)
    .where(or(eq(accessLinks.personId, personId), eq(accessLinks.issuerId, personId)));
}

export function linkExpired(): Refusal {
  return new Refusal("link_expired", m.link_expired());
}
