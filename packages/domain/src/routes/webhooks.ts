import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { Id } from "../input/fields.ts";
import { Paging } from "../input/paging.ts";
import { withWas } from "../merging/changes.ts";
import { Delivery } from "../webhooks/delivery.ts";
import { CreatedWebhook, NewWebhook, Webhook, WebhookPatch } from "../webhooks/webhook.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const webhookRoutes = {
  "GET /api/webhooks": { access: "api_keys", data: v.array(Webhook) },
  "POST /api/webhooks": { access: "api_keys", body: NewWebhook, status: 201, data: CreatedWebhook },
  "PATCH /api/webhooks/:id": {
    access: "api_keys",
    params: IdParams,
    body: withWas(WebhookPatch),
    data: Webhook,
  },
  "DELETE /api/webhooks/:id": { access: "api_keys", params: IdParams, data: Webhook },
  "POST /api/webhooks/:id/secret": { access: "api_keys", params: IdParams, data: CreatedWebhook },
  "POST /api/webhooks/:id/test": { access: "api_keys", params: IdParams, data: Delivery },
  "POST /api/webhooks/:id/replay": {
    access: "api_keys",
    params: IdParams,
    data: v.object({ queued: v.number() }),
  },
  "GET /api/webhooks/:id/deliveries": {
    access: "api_keys",
    params: IdParams,
    query: Paging,
    answer: pageSchema(Delivery),
  },
  "POST /api/webhooks/:id/deliveries/:deliveryId/replay": {
    access: "api_keys",
    params: v.object({ id: Id, deliveryId: Id }),
    data: Delivery,
  },
} satisfies Routes;
