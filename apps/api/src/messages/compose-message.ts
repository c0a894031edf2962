import { addressOn } from "@hamper/domain/messages/channels";
import type { Reason } from "@hamper/domain/messages/fates";
import { isStillTrue } from "@hamper/domain/messages/occasions";
import { baseLocale } from "@hamper/messages/runtime";
import { and, eq, gt } from "drizzle-orm";
import { accessLinks } from "../accounts/tables.ts";
import type { Installation } from "../installation.ts";
import { findOrder } from "../orders/find-orders.ts";
import type { Partner } from "../partners/partner.ts";
import { people } from "../people/tables.ts";
import { unseal } from "../secrets/seal.ts";
import { fingerprint } from "../secrets/tokens.ts";
import type { Outgoing } from "./dispatch.ts";
import type { Letter } from "./letter.ts";
import { hasStopped } from "./message-switch.ts";
import { orderMessage } from "./order-message.ts";
import { accessLetter, newBookingLetter } from "./staff-letters.ts";
import type { Message } from "./tables.ts";

const staffLanguage = { locale: baseLocale };

/** Writes a message from how things stand as it leaves, or says why it should stay. */
export async function composeMessage(
  installation: Installation,
  partner: Partner,
  { kind, channel, orderId, personId }: Message,
  sealedUrl = "",
): Promise<Outgoing | Reason> {
  const { db, config, secret, now } = installation;
  const order = orderId ? await findOrder(db, partner.id, orderId) : null;
  const [person] = personId ? await db.select().from(people).where(eq(people.id, personId)) : [];

  if (kind === "new_booking") {
    if (!order || !person?.active || !person.email) return "no_address";
    const url = `${config.origin}/partner/orders/${order.id}`;
    return toColleague(person.email, url, newBookingLetter(order, url, staffLanguage));
  }

  if (kind === "invitation" || kind === "reset") {
    if (!person?.active || !person.email) return "no_address";
    const url = unseal(secret, sealedUrl);
    const tokenHash = fingerprint(new URL(url).searchParams.get("token") ?? "");
    const [link] = await db
      .select({ expiresAt: accessLinks.expiresAt })
      .from(accessLinks)
      .where(and(eq(accessLinks.tokenHash, tokenHash), gt(accessLinks.expiresAt, now())));
    if (!link) return "outdated";
    return toColleague(
      person.email,
      url,
      accessLetter(partner, person, { ...link, purpose: kind, url }, staffLanguage),
    );
  }

  const to = order && addressOn(channel, order.contact);
  if (!to) return "no_address";
  if (await hasStopped(db, order)) return "stopped";
  return isStillTrue(kind, order, now()) ? { to, ...orderMessage(config, partner, order, kind) } : "outdated";
}

function toColleague(to: string, link: string, letter: Letter): Outgoing {
  return { to, language: staffLanguage, sentence: letter.subject, link, letter };
}
