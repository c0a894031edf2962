import * as v from "valibot";
import {
  CardOffer,
  CardPayments,
  CardRefundRequest,
  CardSetup,
  CardStanding,
  TestPayment,
} from "../cards/card.ts";
import { StripeKeys, StripeSettings } from "../cards/stripe-keys.ts";
import { IdParams, LinkParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const cardRoutes = {
  "GET /api/stripe": { access: "payment_credentials", data: StripeSettings },
  "PUT /api/stripe": { access: "payment_credentials", body: StripeKeys, data: StripeSettings },
  "DELETE /api/stripe": { access: "payment_credentials", data: StripeSettings },
  "GET /api/orders/:id/card": { access: "office", params: IdParams, data: CardPayments },
  "POST /api/orders/:id/card/charges": { access: "office", params: IdParams, data: Nothing },
  "POST /api/card-charges/:id/refunds": {
    access: "money",
    params: IdParams,
    body: CardRefundRequest,
    data: Nothing,
  },
  "POST /api/card-charges/:id/void": { access: "money", params: IdParams, data: Nothing },
  "GET /api/reports/test-payments": { access: "money", data: v.array(TestPayment) },
  "GET /api/cards/offer": { access: "public", scope: null, data: CardOffer },
  "POST /api/cards/setups": { access: "public", scope: "orders:write", data: CardSetup },
  "GET /api/order-links/:token/card": {
    access: "public",
    scope: null,
    params: LinkParams,
    data: CardStanding,
  },
  "POST /api/order-links/:token/card": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: CardSetup,
    data: CardStanding,
  },
  "POST /api/order-links/:token/card/remove": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    data: Nothing,
  },
  "POST /api/order-links/:token/checkout": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    data: v.object({ url: v.string() }),
  },
  "POST /api/order-links/:token/checkout/settle": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    data: Nothing,
  },
} satisfies Routes;
