import { success, successSchema } from "@hamper/domain/answer";
import { CardOffer, CardSetup, CardStanding } from "@hamper/domain/cards/card";
import { isLive } from "@hamper/domain/cards/stripe-keys";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { beginCheckout } from "./begin-checkout.ts";
import { cardStanding } from "./card-standing.ts";
import { openChargeOf } from "./charges.ts";
import { forgetCards } from "./forget-cards.ts";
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
  const config = { access: "public" } as const;
  const standing = { params: LinkParams, response: { 200: successSchema(CardStanding) } };
  const done = { params: LinkParams, response: { 200: successSchema(v.null()) } };

  // Why cards have stopped is the laundry's own business.
  api.setErrorHandler((error) => {
    throw error instanceof CardsStopped ? new Refusal("conflict", m.card_stopped()) : error;
  });

  api.get(
    "/api/cards/offer",
    { config, schema: { response: { 200: successSchema(CardOffer) } } },
    async ({ caller }) => {
      const account = await stripeAccountOf(db, caller.partner.id);
      if (!account || stoppageOf(secret, account)) return success(null);
      const { publishableKey } = account;
      return success({ publishableKey, live: isLive(publishableKey) });
    },
  );

  api.post(
    "/api/cards/setups",
    { config, schema: { response: { 200: successSchema(CardSetup) } } },
    async ({ caller, ip }) =>
      success(await beginCardSetup(await requireStripeConnection(installation, caller.partner), ip)),
  );

  api.get("/api/order-links/:token/card", { config, schema: standing }, async ({ params }) =>
    success(await cardStanding(installation, (await orderAtLink(db, params.token)).order)),
  );

  api.post(
    "/api/order-links/:token/card",
    { config, schema: { ...standing, body: CardSetup } },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await saveCard(await requireStripeConnection(installation, caller.partner), order, body);
      return success(await cardStanding(installation, order));
    },
  );

  api.post("/api/order-links/:token/card/remove", { config, schema: done }, async ({ params }) => {
    const { order } = await orderAtLink(db, params.token);
    await db.transaction((tx) => forgetCards(installation, tx, [order.id]));
    return success(null);
  });

  api.post(
    "/api/order-links/:token/checkout",
    {
      config,
      schema: { params: LinkParams, response: { 200: successSchema(v.object({ url: v.string() })) } },
    },
    async ({ params }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      return success({
        url: await beginCheckout(await requireStripeConnection(installation, caller.partner), order),
      });
    },
  );

  // The customer is back from Stripe, perhaps ahead of its webhook.
  api.post("/api/order-links/:token/checkout/settle", { config, schema: done }, async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const charge = await openChargeOf(db, order.id);
    const connection = await findStripeConnection(installation, caller.partner);
    if (connection && charge) await settleCharge(connection, charge).catch(waitIfStopped);
    return success(null);
  });
}
