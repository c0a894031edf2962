import { Refusal } from "@hamper/domain/refusal";
import { dayMs } from "@hamper/domain/scheduling/dubai-time";
import { m } from "@hamper/messages";
import { and, eq, gt } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import { fingerprint, newToken } from "../secrets/tokens.ts";
import { accessLinks } from "./tables.ts";

export type AccessLink = typeof accessLinks.$inferSelect;

const linkLifeMs = 7 * dayMs;

/** Returns the link's token, which is not stored. */
export async function issueAccessLink(
  db: Database,
  link: Pick<AccessLink, "purpose" | "partnerId" | "personId">,
  now: Date,
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + linkLifeMs);
  await db.insert(accessLinks).values({ ...link, tokenHash: fingerprint(token), expiresAt });
  return token;
}

/** Reading a link does not use it up: mail scanners open every link that they see. */
export async function readAccessLink(
  db: Database,
  purpose: AccessLink["purpose"],
  token: string,
  now: Date,
): Promise<AccessLink> {
  const [link] = await db
    .select()
    .from(accessLinks)
    .where(and(eq(accessLinks.tokenHash, fingerprint(token)), gt(accessLinks.expiresAt, now)));
  if (link?.purpose !== purpose) throw linkExpired();
  return link;
}

export function linkExpired(): Refusal {
  return new Refusal("link_expired", m.link_expired());
}
