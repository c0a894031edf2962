import type { Account } from "@hamper/domain/people/account";
import { getLocale } from "@hamper/messages/runtime";
import { eq } from "drizzle-orm";
import type { FastifyReply } from "fastify";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { pageUrl, partnerById } from "../partners/partner.ts";
import { type Person, people } from "../people/tables.ts";
import { rememberBrowser } from "./known-browsers.ts";
import { setSignInCookie, signInDays, startSignIn } from "./sign-ins.ts";

/** The dashboard asks for this as it opens, which tells us the language that the person reads. */
export async function accountOf({ db, config }: Installation, personId: string): Promise<Account> {
  const person = await db.select().from(people).where(eq(people.id, personId)).then(onlyRow);
  const locale = getLocale();
  if (locale !== person.locale) await db.update(people).set({ locale }).where(eq(people.id, personId));
  const partner = await partnerById(db, person.partnerId);
  return {
    id: person.id,
    role: person.role,
    firstName: person.firstName,
    lastName: person.lastName,
    email: person.email,
    phone: person.phone,
    emailNotifications: person.emailNotifications,
    partner: { slug: partner.slug, name: partner.settings.name, brandColour: partner.settings.brandColour },
    trial: config.trial,
    bookingUrl: pageUrl(config, partner, "/v2"),
    iframeUrl: pageUrl(config, partner, "/v2/iframe"),
  };
}

/** Signs a person in, in the browser that this reply goes to. */
export async function signInBrowser(
  installation: Installation,
  reply: FastifyReply,
  { id, role }: Person,
): Promise<Account> {
  const days = role === "technician" ? signInDays.technician : signInDays.office;
  setSignInCookie(installation, reply, await startSignIn(installation, id, days), days);
  rememberBrowser(installation, reply, { id, role });
  return accountOf(installation, id);
}
