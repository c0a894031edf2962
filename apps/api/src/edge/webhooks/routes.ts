import type { Caller } from "../../identity/access/caller.ts";
import type { Api } from "../../platform/http/api.ts";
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
  const webhookOf = ({ caller, params }: { caller: Caller; params: { id: string } }): Promise<WebhookRow> =>
    findWebhook(db, caller.partner.id, params.id);

  api.handle("GET /api/webhooks", ({ caller }) => listWebhooks(installation, caller.partner.id));

  api.handle("POST /api/webhooks", ({ caller, body }) =>
    createWebhook(installation, caller.partner.id, body),
  );

  api.handle("PATCH /api/webhooks/:id", ({ caller, params, body }) =>
    changeWebhook(installation, caller.partner.id, params.id, body),
  );

  api.handle("DELETE /api/webhooks/:id", ({ caller, params }) =>
    deleteWebhook(installation, caller.partner.id, params.id),
  );

  api.handle("POST /api/webhooks/:id/secret", ({ caller, params }) =>
    renewSecret(installation, caller.partner.id, params.id),
  );

  api.handle("POST /api/webhooks/:id/test", async (request) =>
    sendTest(installation, await webhookOf(request)),
  );

  api.handle("POST /api/webhooks/:id/replay", async (request) => ({
    queued: await replayFailed(installation, await webhookOf(request)),
  }));

  api.handle("GET /api/webhooks/:id/deliveries", async (request) =>
    listDeliveries(db, await webhookOf(request), request.query),
  );

  api.handle("POST /api/webhooks/:id/deliveries/:deliveryId/replay", async (request) =>
    replayDelivery(installation, await webhookOf(request), request.params.deliveryId),
  );
}
