import { stripeEvents } from "@hamper/domain/cards/stripe-keys";
import { Id } from "@hamper/domain/input/fields";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import Stripe from "stripe";
import * as v from "valibot";
import { partnerNamed } from "../../identity/partners/partner.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { askStripe } from "./ask-stripe.ts";
import { settleCharge } from "./settle-charge.ts";
import { settleRefunds } from "./settle-refunds.ts";
import {
  idOf,
  requireStripeConnection,
  type StripeConnection,
  stripeAccountOf,
} from "./stripe-connection.ts";
import { signingSecretOf } from "./stripe-settings.ts";
import { type Charge, cardCharges } from "./tables.ts";

const toleranceSeconds = 300;

/** An event only says which charge to ask Stripe about, so repeats and disorder are harmless. */
export function webhookRoute(api: Api, installation: Installation): void {
  const { db, secret, now } = installation;
  // The signature covers the bytes as they were sent.
  api.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, bytes, done) =>
    done(null, bytes),
  );

  api.handle("POST /api/stripe/:slug/events", async ({ params, body, headers }) => {
    const partner = await partnerNamed(db, params.slug);
    const signingSecret = signingSecretOf(secret, await stripeAccountOf(db, partner.id));
    if (!signingSecret) throw badSignature();
    const event = await Stripe.webhooks
      .constructEventAsync(
        body as Buffer,
        String(headers["stripe-signature"]),
        signingSecret,
        toleranceSeconds,
        undefined,
        now().getTime(),
      )
      .catch(() => Promise.reject(badSignature()));
    if (stripeEvents.includes(event.type))
      await settleEvent(await requireStripeConnection(installation, partner), event);
  });
}

async function settleEvent(connection: StripeConnection, event: Stripe.Event): Promise<void> {
  const subject = event.data.object as Stripe.PaymentIntent | Stripe.Checkout.Session | Stripe.Refund;
  const isRefund = subject.object === "refund";
  if (isRefund && !subject.payment_intent) return;
  const { metadata } = isRefund
    ? await askStripe(connection, (stripe) => stripe.paymentIntents.retrieve(idOf(subject.payment_intent)))
    : subject;

  // The same Stripe account may also serve the laundry's other tills.
  const charge =
    (await findCharge(connection, metadata?.hamper_charge)) ??
    (isRefund && (await chargeOfIntent(connection, idOf(subject.payment_intent))));
  if (!charge) return;
  await settleCharge(connection, charge);
  if (isRefund) await settleRefunds(connection, (await findCharge(connection, charge.id)) ?? charge);
}

async function findCharge({ db, partner }: StripeConnection, id: unknown): Promise<Charge | undefined> {
  if (!v.is(Id, id)) return undefined;
  const [charge] = await db
    .select()
    .from(cardCharges)
    .where(and(eq(cardCharges.partnerId, partner.id), eq(cardCharges.id, id)));
  return charge;
}

/** A payment that was taken up after a restore still names the charge that the restore lost. */
async function chargeOfIntent(
  { db, partner }: StripeConnection,
  paymentIntentId: string,
): Promise<Charge | undefined> {
  const [charge] = await db
    .select()
    .from(cardCharges)
    .where(and(eq(cardCharges.partnerId, partner.id), eq(cardCharges.paymentIntentId, paymentIntentId)));
  return charge;
}

function badSignature(): Refusal {
  return new Refusal("forbidden", m.card_signature_invalid());
}
