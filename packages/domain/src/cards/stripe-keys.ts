import { m } from "@hamper/messages";
import * as v from "valibot";
import { stoppages } from "./card-troubles.ts";

export const stripeEvents = [
  "payment_intent.succeeded",
  "payment_intent.payment_failed",
  "checkout.session.completed",
  "refund.created",
  "refund.updated",
  "refund.failed",
];

export const StripeKeys = v.pipe(
  v.object({
    publishableKey: key(/^pk_(test|live)_\w{4,250}$/, "pk_"),
    secretKey: key(/^[sr]k_(test|live)_\w{4,250}$/, "sk_"),
    webhookSecret: v.optional(key(/^(whsec_[\w+/=]{4,250})?$/, "whsec_"), ""),
  }),
  v.forward(
    v.check(
      ({ publishableKey, secretKey }) => isLive(publishableKey) === isLive(secretKey),
      () => m.card_keys_mixed(),
    ),
    ["secretKey"],
  ),
);
export type StripeKeys = v.InferOutput<typeof StripeKeys>;

export const StripeSettings = v.object({
  webhookUrl: v.string(),
  account: v.nullable(
    v.object({
      id: v.string(),
      live: v.boolean(),
      /** Empty if the key cannot be read. */
      keyEnding: v.string(),
      hasWebhook: v.boolean(),
      stoppage: v.nullable(v.picklist(stoppages)),
    }),
  ),
});
export type StripeSettings = v.InferOutput<typeof StripeSettings>;

export function isLive(key: string): boolean {
  return /^.k_live_/.test(key);
}

function key(shape: RegExp, prefix: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.regex(shape, () => m.card_key_invalid({ prefix })),
  );
}
