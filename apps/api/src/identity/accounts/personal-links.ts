import {
  type IssuedLink,
  type OpenedLink,
  type PersonalPurpose,
  personalPurposes,
} from "@hamper/domain/people/access-link";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { hashPassword } from "../../platform/secrets/passwords.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { partnerById } from "../partners/partner.ts";
import { type Person, people } from "../people/tables.ts";
import { endLinksFor, issueAccessLink, linkExpired, readAccessLink } from "./access-links.ts";
import { forgetWrongPasswords } from "./check-password.ts";
import { endSignInsOf } from "./sign-ins.ts";

export type PasswordLink = { person: Person; purpose: "invitation" | "reset"; url: string };

/** An invitation or a reset was issued to someone whom email can reach. */
export const passwordLinkIssued = defineEvent<PasswordLink>("password link issued");

/** The link that this person needs: a technician's sign-in, an invitation, or a reset once they have joined. */
export async function issuePersonalLink(
  installation: Installation,
  tx: Database,
  person: Person,
  issuerId?: string,
): Promise<IssuedLink> {
  if (!person.active) throw new Refusal("conflict", m.users_link_inactive());
  const purpose = purposeFor(person);
  const link = { purpose, partnerId: person.partnerId, personId: person.id, issuerId };
  const { token, expiresAt } = await issueAccessLink(tx, link, installation.now());
  const url = `${installation.config.origin}/partner/welcome?token=${token}`;
  const emailed = Boolean(installation.config.smtp && person.email) && purpose !== "technician";
  if (emailed) await publish(installation, tx, passwordLinkIssued, { person, purpose, url });
  return { purpose, url, expiresAt: expiresAt.toISOString(), emailed };
}

export async function openPersonalLink(installation: Installation, token: string): Promise<OpenedLink> {
  const person = await holderOf(installation, personalPurposes, token);
  const { settings } = await partnerById(installation.db, person.partnerId);
  const { firstName, email } = person;
  return { purpose: purposeFor(person), firstName, email, businessName: settings.name };
}

/** Accepts an invitation, or resets a password. */
export async function choosePassword(
  installation: Installation,
  token: string,
  password: string,
): Promise<Person> {
  const person = await holderOf(installation, ["invitation", "reset"], token);
  const passwordHash = await hashPassword(password);
  await installation.db.transaction(async (tx) => {
    await redeemLink(tx, person, token);
    await forgetWrongPasswords(tx, person);
    await tx.update(people).set({ passwordHash }).where(eq(people.id, person.id));
  });
  return person;
}

export async function redeemTechnicianLink(installation: Installation, token: string): Promise<Person> {
  const technician = await holderOf(installation, ["technician"], token);
  await installation.db.transaction((tx) => redeemLink(tx, technician, token));
  return technician;
}

function purposeFor({ role, passwordHash }: Person): PersonalPurpose {
  if (role === "technician") return "technician";
  return passwordHash ? "reset" : "invitation";
}

async function holderOf(
  { db, now }: Installation,
  purposes: readonly PersonalPurpose[],
  token: string,
): Promise<Person> {
  const { personId } = await readAccessLink(db, purposes, token, now());
  const [person] = personId
    ? await db
        .select()
        .from(people)
        .where(and(eq(people.id, personId), people.active))
    : [];
  if (!person) throw linkExpired();
  return person;
}

/** Using a link shuts every other way in, and so a lost phone or a stolen password with it. */
async function redeemLink(tx: Database, person: Person, token: string): Promise<void> {
  const ended = await endLinksFor(tx, person.id);
  if (!ended.some(({ tokenHash }) => tokenHash === fingerprint(token))) throw linkExpired();
  await endSignInsOf(tx, person.id);
}
