import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import { Id } from "@hamper/domain/input/fields";
import { Paging } from "@hamper/domain/input/paging";
import { Delivery } from "@hamper/domain/webhooks/delivery";
import { CreatedWebhook, NewWebhook, Webhook, WebhookPatch } from "@hamper/domain/webhooks/webhook";
import * as v from "valibot";
import type { Caller } from "../../identity/access/caller.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listDeliveries, replayDelivery, replayFailed, sendTest } from "./deliveries.ts";
import type { WebhookRow } from "./tables.ts";
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  findWebhook,
  listWebhooks,
  renewSecret,
} from "./webhooks.ts";

export function webhookRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const config = { access: "api_keys" } as const;
  const oneWebhook = { params: IdParams, response: { 200: successSchema(Webhook) } };
  const oneDelivery = { 200: successSchema(Delivery) };
  const webhookOf = ({ caller, params }: { caller: Caller; params: { id: string } }): Promise<WebhookRow> =>
    findWebhook(db, caller.partner.id, params.id);

  api.get(
    "/api/webhooks",
    { config, schema: { response: { 200: successSchema(v.array(Webhook)) } } },
    async ({ caller }) => success(await listWebhooks(installation, caller.partner.id)),
  );

  api.post(
    "/api/webhooks",
    { config, schema: { body: NewWebhook, response: { 201: successSchema(CreatedWebhook) } } },
    async ({ caller, body }, reply) => {
      reply.code(201);
      return success(await createWebhook(installation, caller.partner.id, body));
    },
  );

  api.patch(
    "/api/webhooks/:id",
    { config, schema: { ...oneWebhook, body: WebhookPatch } },
    async ({ caller, params, body }) =>
      success(await changeWebhook(installation, caller.partner.id, params.id, body)),
  );

  api.delete("/api/webhooks/:id", { config, schema: oneWebhook }, async ({ caller, params }) =>
    success(await deleteWebhook(installation, caller.partner.id, params.id)),
  );

  api.post(
    "/api/webhooks/:id/secret",
    { config, schema: { params: IdParams, response: { 200: successSchema(CreatedWebhook) } } },
    async ({ caller, params }) => success(await renewSecret(installation, caller.partner.id, params.id)),
  );

  api.post(
    "/api/webhooks/:id/test",
    { config, schema: { params: IdParams, response: oneDelivery } },
    async (request) => success(await sendTest(installation, await webhookOf(request))),
  );

  api.post(
    "/api/webhooks/:id/replay",
    {
      config,
      schema: { params: IdParams, response: { 200: successSchema(v.object({ queued: v.number() })) } },
    },
    async (request) => success({ queued: await replayFailed(installation, await webhookOf(request)) }),
  );

  api.get(
    "/api/webhooks/:id/deliveries",
    { config, schema: { params: IdParams, querystring: Paging, response: { 200: pageSchema(Delivery) } } },
    async (request) => listDeliveries(db, await webhookOf(request), request.query),
  );

  api.post(
    "/api/webhooks/:id/deliveries/:deliveryId/replay",
    { config, schema: { params: v.object({ id: Id, deliveryId: Id }), response: oneDelivery } },
    async (request) =>
      success(await replayDelivery(installation, await webhookOf(request), request.params.deliveryId)),
  );
}
