import { m } from "@hamper/messages";
import * as v from "valibot";
import { ChannelName, NamedChannel } from "../channels/channel.ts";
import { line } from "../input/fields.ts";
import { eventTypes } from "./event.ts";

export const maxWebhooks = 10;

/** A name and password have no place in it: the signature is what a receiver trusts. */
const ReceiverUrl = v.pipe(
  line(2000),
  v.regex(/^https?:\/\/[^\s/?#@\\]+([/?][^\s#]*)?$/i, () => m.hooks_url_invalid()),
  v.url(() => m.hooks_url_invalid()),
);

const Events = v.pipe(
  v.array(v.picklist(eventTypes)),
  v.nonEmpty(() => m.hooks_events_required()),
  v.transform((chosen) => eventTypes.filter((type) => chosen.includes(type))),
);

export const NewWebhook = v.strictObject({
  url: ReceiverUrl,
  events: v.optional(Events, [...eventTypes]),
  channel: v.nullish(ChannelName),
});
export type NewWebhook = v.InferOutput<typeof NewWebhook>;

export const WebhookPatch = v.strictObject({
  url: v.optional(ReceiverUrl),
  events: v.optional(Events),
  enabled: v.optional(v.boolean()),
});
export type WebhookPatch = v.InferOutput<typeof WebhookPatch>;

export const Webhook = v.object({
  id: v.string(),
  url: v.string(),
  events: Events,
  /** It hears only of this channel's orders. */
  channel: v.nullable(NamedChannel),
  enabled: v.boolean(),
  /** The first failure since the last success. */
  failingSince: v.nullable(v.string()),
  /** Its secret was stored under another `APP_SECRET`, so its events wait for a new one. */
  secretUnreadable: v.boolean(),
});
export type Webhook = v.InferOutput<typeof Webhook>;

/** Only making a webhook, or a new secret for it, shows the signing secret. */
export const CreatedWebhook = v.object({ ...Webhook.entries, secret: v.string() });
export type CreatedWebhook = v.InferOutput<typeof CreatedWebhook>;
