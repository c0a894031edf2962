import { addressOn, channelsFor } from "@hamper/domain/messages/channels";
import type { OrderMessageKind } from "@hamper/domain/messages/kinds";
import { holdSeconds } from "@hamper/domain/messages/occasions";
import { sentenceFor } from "@hamper/domain/messages/wording";
import type { IssuedLink } from "@hamper/domain/people/access-link";
import { getLocale } from "@hamper/messages/runtime";
import type { Database } from "../database/database.ts";
import { insertRows } from "../database/insert-rows.ts";
import type { Installation } from "../installation.ts";
import { enqueue } from "../jobs/job.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import type { Partner } from "../partners/partner.ts";
import type { Person } from "../people/tables.ts";
import { seal } from "../secrets/seal.ts";
import type { LinkDetails } from "./compose-message.ts";
import { connectedChannels } from "./dispatch.ts";

import { sendMessage } from "./send-message.ts";
import { messages } from "./tables.ts";

type Draft = Omit<typeof messages.$inferInsert, "createdAt">;

/** Tells an order's customer by the partner's channels, if the transaction commits. A trial shows what it cannot send. */
export function messageCustomer(
  installation: Installation,
  tx: Database,
  partner: Partner,
  order: StoredOrder,
  { kind, occasion }: { kind: OrderMessageKind; occasion?: number },
): Promise<void> {
  const { config } = installation;
  const connected = connectedChannels(config);
  const sentence = sentenceFor(kind, order);
  const drafts = channelsFor(partner.settings.messageChannels, kind)
    .filter((channel) => addressOn(channel, order.contact) && (config.trial || connected.includes(channel)))
    .map((channel): Draft => {
      const fate = connected.includes(channel) ? "queued" : "test";
      return { partnerId: partner.id, orderId: order.id, kind, occasion, channel, sentence, fate };
    });
  return queueMessages(installation, tx, drafts);
}

/** Emails an invitation or a reset, in the request's language, if the transaction commits. Says whether it will. */
export async function emailPersonalLink(
  installation: Installation,
  tx: Database,
  { id: personId, partnerId, email }: Person,
  { purpose, url }: Pick<IssuedLink, "purpose" | "url">,
): Promise<boolean> {
  if (!installation.config.smtp || !email || purpose === "technician") return false;
  const draft: Draft = { partnerId, personId, kind: purpose, channel: "email", fate: "queued" };
  await queueMessages(installation, tx, [draft], {
    sealedUrl: seal(installation.secret, url),
    locale: getLocale(),
  });
  return true;
}

export async function queueMessages(
  installation: Installation,
  tx: Database,
  drafts: Draft[],
  link: LinkDetails = {},
): Promise<void> {
  if (drafts.length === 0) return;
  const rows = drafts.map((draft) => ({ ...draft, createdAt: installation.now() }));
  const saved = await insertRows(tx, messages, rows, { skipConflicts: true });
  for (const { id: messageId, kind } of saved.filter(({ fate }) => fate === "queued"))
    await enqueue(installation, tx, sendMessage, { messageId, ...link }, { afterSeconds: holdSeconds(kind) });
}
