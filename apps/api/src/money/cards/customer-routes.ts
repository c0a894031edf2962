import { isLive } from "@hamper/domain/cards/stripe-keys";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { beginCheckout } from "./begin-checkout.ts";
import { cardStanding } from "./card-standing.ts";
import { openChargeOf } from "./charges.ts";
import { removeCard } from "./remove-card.ts";
import { beginCardSetup, saveCard } from "./save-card.ts";
import { settleCharge } from "./settle-charge.ts";
import {
  findStripeConnection,
  requireStripeConnection,
  stoppageOf,
  stripeAccountOf,
} from "./stripe-connection.ts";
import { CardsStopped, waitIfStopped } from "./stripe-errors.ts";

export function customerCardRoutes(api: Api, installation: Installation): void {
  const { db, secret } = installation;

  // Why cards have stopped is the laundry's own business.
  api.setErrorHandler((error) => {
    throw error instanceof CardsStopped ? new Refusal("conflict", m.card_stopped()) : error;
  });

  api.handle("GET /api/cards/offer", async ({ caller }) => {
    const account = await stripeAccountOf(db, caller.partner.id);
    if (!account || stoppageOf(secret, account)) return null;
    const { publishableKey } = account;
    return { publishableKey, live: isLive(publishableKey) };
  });

  api.handle("POST /api/cards/setups", async ({ caller, ip }) =>
    beginCardSetup(await requireStripeConnection(installation, caller.partner), ip),
  );

  api.handle("GET /api/order-links/:token/card", async ({ params }) =>
    cardStanding(installation, (await orderAtLink(db, params.token)).order),
  );

  api.handle("POST /api/order-links/:token/card", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await saveCard(await requireStripeConnection(installation, caller.partner), order, body);
    return cardStanding(installation, order);
  });

  api.handle("POST /api/order-links/:token/card/remove", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await removeCard(installation, caller, order.id);
  });

  api.handle("POST /api/order-links/:token/checkout", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    return { url: await beginCheckout(await requireStripeConnection(installation, caller.partner), order) };
  });

  // The customer is back from Stripe, perhaps ahead of its webhook.
  api.handle("POST /api/order-links/:token/checkout/settle", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const charge = await openChargeOf(db, order.id);
    const connection = await findStripeConnection(installation, caller.partner);
    if (connection && charge) await settleCharge(connection, charge).catch(waitIfStopped);
  });
}
