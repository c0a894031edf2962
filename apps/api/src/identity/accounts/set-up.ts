import type { SetUpRequest } from "@hamper/domain/people/sign-in";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Installation } from "../../platform/installation/installation.ts";
import { hashPassword } from "../../platform/secrets/passwords.ts";
import { changeSettings } from "../partners/change-settings.ts";
import { hasOwner } from "../people/has-owner.ts";
import { type Person, people } from "../people/tables.ts";
import { issueAccessLink, linkExpired, readAccessLink } from "./access-links.ts";
import { accessLinks } from "./tables.ts";

/** The link with which a partner's first owner signs up, or null once there is one. */
export async function setUpLink(
  { db, now, config }: Installation,
  partnerId: string,
): Promise<string | null> {
  if (await hasOwner(db, partnerId)) return null;
  const { token } = await issueAccessLink(db, { purpose: "set_up", partnerId }, now());
  return `${config.origin}/partner/set-up?token=${token}`;
}

/** Makes the first owner, and ends every set-up link of the partner. */
export async function setUp({ db, now }: Installation, request: SetUpRequest): Promise<Person> {
  const { token, businessName, firstName, lastName, email, password } = request;
  const { partnerId } = await readAccessLink(db, ["set_up"], token, now());
  const passwordHash = await hashPassword(password);

  return db.transaction(async (tx) => {
    const ended = await tx
      .delete(accessLinks)
      .where(and(eq(accessLinks.partnerId, partnerId), eq(accessLinks.purpose, "set_up")))
      .returning();
    if (ended.length === 0) throw linkExpired();

    const details = { firstName, lastName, email: email.toLowerCase(), passwordHash };
    const [owner] = await tx
      .insert(people)
      .values({ ...details, partnerId, role: "owner", primaryContact: true, createdAt: now() })
      .onConflictDoNothing()
      .returning();
    if (!owner) throw new Refusal("conflict", m.email_taken(), "email");
    await changeSettings(tx, partnerId, { name: businessName });
    return owner;
  });
}
