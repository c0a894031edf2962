import { isToldByChannel } from "@hamper/domain/channels/channel";
import { addressOn } from "@hamper/domain/messages/channels";
import { isPageKind } from "@hamper/domain/messages/kinds";
import type { Reason } from "@hamper/domain/messages/message-status";
import { isStillTrue } from "@hamper/domain/messages/occasions";
import type { Language } from "@hamper/domain/messages/wording";
import { baseLocale, type Locale } from "@hamper/messages/runtime";
import { eq } from "drizzle-orm";
import { findAccessLink } from "../../identity/accounts/access-links.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { people } from "../../identity/people/tables.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { unseal } from "../../platform/secrets/seal.ts";
import { customerWroteAfter } from "../chat/read-chat.ts";
import type { Outgoing } from "./dispatch.ts";
import { lacksOrderLink } from "./lacks-order-link.ts";
import type { Letter } from "./letter.ts";
import { hasStopped } from "./message-switch.ts";
import { orderMessage } from "./order-message.ts";
import { accessLetter, newBookingLetter } from "./staff-letters.ts";
import type { Message } from "./tables.ts";
import { hasOptedIn } from "./whatsapp-opt-in.ts";

/** A colleague's one-time link, which the database knows only by its fingerprint, and the language it was asked in. */
export type LinkDetails = { sealedUrl?: string; locale?: Locale };

/** Writes a message from how things stand as it leaves, or says why it should stay. */
export async function composeMessage(
  installation: Installation,
  partner: Partner,
  { kind, channel, orderId, personId, createdAt }: Message,
  { sealedUrl = "", locale: asked }: LinkDetails,
): Promise<Outgoing | Reason> {
  const { db, config, secret, now } = installation;
  const order = orderId ? await findOrder(db, partner.id, orderId) : null;
  const [person] = personId ? await db.select().from(people).where(eq(people.id, personId)) : [];
  const locale = asked ?? person?.locale ?? baseLocale;
  const language = { locale };

  if (kind === "new_booking") {
    if (!order || !person?.active || !person.email) return "no_address";
    const url = `${config.origin}/partner/orders/${order.id}`;
    return toColleague(person.email, language, url, newBookingLetter(order, url, language));
  }

  if (kind === "invitation" || kind === "reset") {
    if (!person?.active || !person.email) return "no_address";
    const address = new URL(unseal(secret, sealedUrl));
    const link = await findAccessLink(db, [kind], address.searchParams.get("token") ?? "", now());
    if (!link) return "outdated";
    if (locale !== baseLocale) address.searchParams.set("lang", locale);
    const url = address.href;
    const letter = accessLetter(partner, person, { purpose: kind, url, expiresAt: link.expiresAt }, language);
    return toColleague(person.email, language, url, letter);
  }

  const to = order && addressOn(channel, order.contact);
  if (!to) return "no_address";
  if (isToldByChannel(order)) return "left_to_channel";
  if (await hasStopped(db, order)) return "stopped";
  if (kind === "chat" && (await customerWroteAfter(db, order.id, createdAt))) return "outdated";
  if (kind !== "document" && !isStillTrue(kind, order, now())) return "outdated";
  if (channel === "whatsapp" && !(await hasOptedIn(db, order))) return "no_opt_in";
  // The link would open on this computer alone. An SMS holds none.
  if (config.trial && channel !== "sms") return "no_public_url";
  const lacksLink = channel === "sms" && isPageKind(kind) && (await lacksOrderLink(db, config, order));
  return { to, ...orderMessage(config, partner, order, { kind, channel, lacksLink }) };
}

function toColleague(to: string, language: Language, link: string, letter: Letter): Outgoing {
  return { to, language, sentence: letter.subject, link, letter };
}
