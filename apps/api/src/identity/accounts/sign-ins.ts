import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, isNull, sql } from "drizzle-orm";
import type { FastifyReply } from "fastify";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint, newToken } from "../../platform/secrets/tokens.ts";
import type { Caller } from "../access/caller.ts";
import { toPartner } from "../partners/partner.ts";
import { partners } from "../partners/tables.ts";
import { people } from "../people/tables.ts";
import { signIns } from "./tables.ts";

export const signInCookie = "hamper_sign_in";

/** A technician has no password to sign in again with, so theirs lasts longer. */
export const signInDays = { office: 30, technician: 365 };

/** Records a sign-in, and returns the token for its cookie. */
export async function startSignIn(
  { db, now }: Installation,
  personId: string,
  days = signInDays.office,
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(now().getTime() + days * dayMs);
  await db.insert(signIns).values({ tokenHash: fingerprint(token), personId, expiresAt });
  return token;
}

export function setSignInCookie(
  { config }: Installation,
  reply: FastifyReply,
  token: string,
  days: number,
): void {
  reply.setCookie(signInCookie, token, {
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    secure: config.origin.startsWith("https:"),
    maxAge: (days * dayMs) / 1000,
  });
}

export const signedOut = defineEvent<{ personId: string }>("signed out");

export function endSignIn(installation: Installation, token: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const [ended] = await tx
      .delete(signIns)
      .where(eq(signIns.tokenHash, fingerprint(token)))
      .returning({ personId: signIns.personId });
    if (ended) await publish(installation, tx, signedOut, ended);
  });
}

export async function endSignInsOf(tx: Database, personId: string): Promise<void> {
  await tx.delete(signIns).where(eq(signIns.personId, personId));
}

const findSignIn = prepared((db) =>
  db
    .select({ id: people.id, role: people.role, partner: partners })
    .from(signIns)
    .innerJoin(people, eq(people.id, signIns.personId))
    .innerJoin(partners, eq(partners.id, people.partnerId))
    .where(
      and(
        eq(signIns.tokenHash, sql.placeholder("tokenHash")),
        gt(signIns.expiresAt, sql.placeholder("now")),
        isNull(signIns.leftAt),
        people.active,
      ),
    ),
);

export async function signedInCaller({ db, now }: Installation, token: string): Promise<Caller | undefined> {
  const [row] = await findSignIn(db, { tokenHash: fingerprint(token), now: now().toISOString() });
  return row && { partner: toPartner(row.partner), actor: { kind: "person", id: row.id, role: row.role } };
}
