import { isToldByChannel } from "@hamper/domain/channels/channel";
import { addressOn, type Channel, channelsFor, withoutWhatsapp } from "@hamper/domain/messages/channels";
import type { OrderMessageKind, SpokenKind } from "@hamper/domain/messages/kinds";
import { holdSeconds } from "@hamper/domain/messages/occasions";
import { sentenceFor } from "@hamper/domain/messages/wording";
import type { Partner } from "../../identity/partners/partner.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { askToCall } from "./ask-to-call.ts";
import type { LinkDetails } from "./compose-message.ts";
import { connectedChannels } from "./dispatch.ts";
import { enqueueMessage } from "./enqueue-message.ts";
import { messages } from "./tables.ts";
import { hasOptedIn } from "./whatsapp-opt-in.ts";

export type Draft = Omit<typeof messages.$inferInsert, "createdAt">;

/** Tells an order's customer by the partner's channels, if the transaction commits. A trial shows what it cannot send. */
export async function messageCustomer(
  installation: Installation,
  tx: Database,
  partner: Partner,
  order: StoredOrder,
  { kind, ...cause }: { kind: OrderMessageKind } & Pick<Draft, "occasion" | "eventId">,
): Promise<void> {
  if (isToldByChannel(order)) return;
  const { config } = installation;
  const connected = connectedChannels(config);
  const usable = (channel: Channel): boolean => config.trial || connected.includes(channel);
  const chosen = channelsFor(partner.settings.messageChannels, kind);
  const byWhatsapp = chosen.includes("whatsapp") && usable("whatsapp") && (await hasOptedIn(tx, order));
  const channels = (byWhatsapp ? chosen : withoutWhatsapp(chosen)).filter(
    (channel) => addressOn(channel, order.contact) && usable(channel),
  );
  const bringsLink = channels.some((channel) => channel !== "sms");
  const lacksLink = !bringsLink && (await askToCall(installation, tx, order, kind));
  const drafts = channels.map(
    (channel): Draft => ({
      ...customerDraft(installation, partner, order, { kind, channel, lacksLink }),
      ...cause,
      bySms: channel === "whatsapp" && chosen.includes("sms"),
    }),
  );
  return queueMessages(installation, tx, drafts);
}

export function customerDraft(
  { config }: Installation,
  partner: Partner,
  order: StoredOrder,
  { kind, channel, lacksLink }: { kind: SpokenKind; channel: Channel; lacksLink?: boolean },
): Draft {
  return {
    ...{ partnerId: partner.id, orderId: order.id, kind, channel },
    sentence: sentenceFor(kind, order, { channel, lacksLink, laundryName: partner.settings.name }),
    status: connectedChannels(config).includes(channel) ? "queued" : "test",
  };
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
  for (const message of saved.filter(({ status }) => status === "queued"))
    await enqueueMessage(installation, tx, message, { ...link, afterSeconds: holdSeconds(message) });
}
