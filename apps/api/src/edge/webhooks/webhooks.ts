import type { NamedChannel } from "@hamper/domain/channels/channel";
import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import { Refusal } from "@hamper/domain/refusal";
import {
  type CreatedWebhook,
  maxWebhooks,
  type NewWebhook,
  type Webhook,
  WebhookPatch,
} from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { and, eq, type SQL } from "drizzle-orm";
import { isNamed } from "../../identity/channels/channel-named.ts";
import { channels, namedChannel } from "../../identity/channels/tables.ts";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { seal } from "../../platform/secrets/seal.ts";
import { namesInternalAddress } from "./internal-address.ts";
import { queueOverdue } from "./queue-overdue.ts";
import { canSign, newSigningSecret } from "./signing-secret.ts";
import { type WebhookRow, webhooks } from "./tables.ts";

export async function listWebhooks({ db, secret }: Installation, partnerId: string): Promise<Webhook[]> {
  const rows = await db
    .select({ row: webhooks, channel: namedChannel })
    .from(webhooks)
    .leftJoin(channels, eq(channels.id, webhooks.channelId))
    .where(eq(webhooks.partnerId, partnerId))
    .orderBy(webhooks.createdAt, webhooks.id);
  return rows.map(({ row, channel }) => toWebhook(secret, row, channel));
}

export function findWebhook(db: Database, partnerId: string, id: string): Promise<WebhookRow> {
  return db.select().from(webhooks).where(partnersOwn(partnerId, id)).then(found);
}

export function createWebhook(
  installation: Installation,
  partnerId: string,
  { channel: name, ...details }: NewWebhook,
): Promise<CreatedWebhook> {
  checkReceiver(installation, details.url);
  const secret = newSigningSecret();
  return installation.db.transaction(async (tx) => {
    await lockUntilCommit(tx, `webhooks of ${partnerId}`);
    if ((await tx.$count(webhooks, eq(webhooks.partnerId, partnerId))) >= maxWebhooks) {
      throw new Refusal("conflict", m.hooks_too_many({ limit: maxWebhooks }));
    }
    const channel = name ? await existingChannel(tx, partnerId, name) : null;
    const row = await tx
      .insert(webhooks)
      .values({
        ...details,
        partnerId,
        channelId: channel?.id,
        sealedSecret: seal(installation.secret, secret),
        createdAt: installation.now(),
      })
      .returning()
      .then(onlyRow);
    return { ...toWebhook(installation.secret, row, channel), secret };
  });
}

/** The old secret ends at once. Events that were waiting for one that can be read go now. */
export function renewSecret(
  installation: Installation,
  partnerId: string,
  id: string,
): Promise<CreatedWebhook> {
  const secret = newSigningSecret();
  return installation.db.transaction(async (tx) => {
    const row = await tx
      .update(webhooks)
      .set({ sealedSecret: seal(installation.secret, secret) })
      .where(partnersOwn(partnerId, id))
      .returning()
      .then(found);
    await queueOverdue(installation, tx, row, installation.now());
    await announce(tx, { partnerId, topic: "webhooks" });
    return { ...toWebhook(installation.secret, row, await channelOf(tx, row)), secret };
  });
}

/** Any edit gives a failing receiver a fresh start. */
export function changeWebhook(
  installation: Installation,
  partnerId: string,
  id: string,
  request: WithWas<WebhookPatch>,
): Promise<Webhook> {
  if (request.url) checkReceiver(installation, request.url);
  const isIt = partnersOwn(partnerId, id);
  return installation.db.transaction(async (tx) => {
    const saved = await tx.select().from(webhooks).where(isIt).for("no key update").then(found);
    const changes = { ...mergeChanges(WebhookPatch, saved, request), failingSince: null };
    const row = await tx.update(webhooks).set(changes).where(isIt).returning().then(found);
    await announce(tx, { partnerId, topic: "webhooks" });
    return toWebhook(installation.secret, row, await channelOf(tx, row));
  });
}

export async function deleteWebhook(
  { db, secret }: Installation,
  partnerId: string,
  id: string,
): Promise<Webhook> {
  const row = await db.delete(webhooks).where(partnersOwn(partnerId, id)).returning().then(found);
  return toWebhook(secret, row, await channelOf(db, row));
}

export function webhookNotFound(): Refusal {
  return new Refusal("not_found", m.hooks_not_found());
}

function checkReceiver({ config }: Installation, url: string): void {
  if (!config.webhooksAllowInternal && namesInternalAddress(new URL(url))) {
    throw new Refusal("invalid", m.hooks_problem_internal(), "url");
  }
}

/** A key makes its channel. A webhook does not, or a misspelt name would hear nothing and never say why. */
async function existingChannel(db: Database, partnerId: string, name: string): Promise<NamedChannel> {
  const [channel] = await db.select(namedChannel).from(channels).where(isNamed(partnerId, name));
  if (!channel) throw new Refusal("invalid", m.hooks_channel_unknown({ name }), "channel");
  return channel;
}

async function channelOf(db: Database, { channelId }: WebhookRow): Promise<NamedChannel | null> {
  if (!channelId) return null;
  return db.select(namedChannel).from(channels).where(eq(channels.id, channelId)).then(onlyRow);
}

function partnersOwn(partnerId: string, id: string): SQL | undefined {
  return and(eq(webhooks.partnerId, partnerId), eq(webhooks.id, id));
}

function found([row]: WebhookRow[]): WebhookRow {
  if (!row) throw webhookNotFound();
  return row;
}

function toWebhook(appSecret: string, row: WebhookRow, channel: NamedChannel | null): Webhook {
  const { id, url, events, enabled } = row;
  const failingSince = row.failingSince?.toISOString() ?? null;
  return { id, url, events, channel, enabled, failingSince, secretUnreadable: !canSign(appSecret, row) };
}
