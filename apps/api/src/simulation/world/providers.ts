import { urlOf } from "@hamper/domain/routes/url-of";
import type { Random } from "@hamper/domain/solver/random";
import type { FastifyInstance } from "fastify";
import StripeSdk from "stripe";
import type { Surroundings } from "../people/person.ts";
import {
  type Receiver,
  type Smtp,
  type Stripe,
  startReceiver,
  startSmtp,
  startStripe,
  startTwilio,
  stripeKeys,
  type Twilio,
  testCards,
} from "./stand-ins.js";

/** The outside services, as local stand-ins. Each laundry has a webhook receiver, by its slug. */
export type Providers = { twilio: Twilio; smtp: Smtp; stripe: Stripe; receivers: Map<string, Receiver> };

export async function startProviders(slugs: string[]): Promise<Providers> {
  const receivers = new Map<string, Receiver>();
  for (const slug of slugs) receivers.set(slug, await startReceiver());
  return { twilio: await startTwilio(), smtp: await startSmtp(), stripe: await startStripe(), receivers };
}

export async function closeProviders({ twilio, smtp, stripe, receivers }: Providers): Promise<void> {
  for (const service of [twilio, smtp, stripe, ...receivers.values()]) await service.close();
}

/** What customers do with the providers, out of the server's sight. */
export function forCustomers(
  { twilio, stripe }: Providers,
  random: Random,
): Pick<Surroundings, "codeSentTo" | "stripe"> {
  return {
    codeSentTo(phone): string {
      const text = twilio.texts.findLast(({ To }) => To.endsWith(phone));
      return /\d{4}/.exec(text?.Body ?? text?.ContentVariables ?? "")?.[0] ?? "";
    },
    stripe: {
      typeCard: (secret) =>
        stripe.confirmSetup(secret, random.chance(0.8) ? testCards.good : testCards.declinedLater),
      payCheckout: stripe.payCheckout,
    },
  };
}

/** Twilio and Stripe tell what has happened. The laundries share a Stripe account, so each hears all of its events. */
export async function callBack(
  { twilio, stripe, receivers }: Providers,
  app: FastifyInstance,
  now: Date,
): Promise<void> {
  await twilio.reportTo(app);
  for (const event of stripe.events.splice(0)) {
    const payload = JSON.stringify(event);
    const signed = { payload, secret: stripeKeys.webhookSecret, timestamp: now.getTime() / 1000 };
    const headers = {
      "content-type": "application/json",
      "stripe-signature": StripeSdk.webhooks.generateTestHeaderString(signed),
    };
    for (const slug of receivers.keys())
      await app.inject({
        method: "POST",
        url: urlOf("POST /api/stripe/:slug/events", { params: { slug } }),
        headers,
        payload,
      });
  }
}
