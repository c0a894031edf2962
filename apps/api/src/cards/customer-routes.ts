import { success, successSchema } from "@hamper/domain/answer";
import { CardOffer, CardSetup, CardStanding } from "@hamper/domain/cards/card";
import { isLive } from "@hamper/domain/cards/stripe-keys";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { LinkParams, orderAtLink } from "../order-links/order-at-link.ts";
import { beginCheckout } from "./begin-checkout.ts";
import { cardStanding } from "./card-standing.ts";
import { openChargeOf } from "./charges.ts";
import { forgetCards } from "./forget-cards.ts";
import { beginCardSetup, saveCard } from "./save-card.ts";
import { settleCharge } from "./settle-charge.ts";
import { openTill, stripeAccountOf } from "./till.ts";

export function customerCardRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const config = { access: "public" } as const;
  const standing = { params: LinkParams, response: { 200: successSchema(CardStanding) } };
  const done = { params: LinkParams, response: { 200: successSchema(v.null()) } };

  api.get(
    "/api/cards/offer",
    { config, schema: { response: { 200: successSchema(CardOffer) } } },
    async ({ caller }) => {
      const publishableKey = (await stripeAccountOf(db, caller.partner.id))?.publishableKey;
      return success(publishableKey ? { publishableKey, live: isLive(publishableKey) } : null);
    },
  );

  api.post(
    "/api/cards/setups",
    { config, schema: { response: { 200: successSchema(CardSetup) } } },
    async ({ caller, ip }) => success(await beginCardSetup(await openTill(installation, caller.partner), ip)),
  );

  api.get("/api/order-links/:token/card", { config, schema: standing }, async ({ params }) =>
    success(await cardStanding(db, (await orderAtLink(db, params.token)).order)),
  );

  api.post(
    "/api/order-links/:token/card",
    { config, schema: { ...standing, body: CardSetup } },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await saveCard(await openTill(installation, caller.partner), order, body);
      return success(await cardStanding(db, order));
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
      return success({ url: await beginCheckout(await openTill(installation, caller.partner), order) });
    },
  );

  // The customer is back from Stripe, perhaps ahead of its webhook.
  api.post("/api/order-links/:token/checkout/settle", { config, schema: done }, async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const charge = await openChargeOf(db, order.id);
    if (charge) await settleCharge(await openTill(installation, caller.partner), charge);
    return success(null);
  });
}
