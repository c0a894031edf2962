import { serveImport } from "../../identity/importing/serve-import.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { orderView } from "../../orders/records/order-view.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { continueNumbers, documentNumbers } from "./document-numbers.ts";
import { enterOnce } from "./enter-order.ts";
import { orderImport } from "./import-orders.ts";
import { mendOrder, withdrawOrder } from "./mend-order.ts";
import { listImports, undoImport } from "./undo-import.ts";

export function switchingRoutes(api: Api, installation: Installation): void {
  const { db, config } = installation;

  api.handle("POST /api/orders/carry-over", async ({ caller, body }) =>
    orderView(config, caller.partner, await enterOnce(installation, caller, body)),
  );

  api.handle("PATCH /api/orders/:id/carry-over", async ({ caller, params, body }) =>
    orderView(config, caller.partner, await mendOrder(installation, caller, params.id, body)),
  );

  api.handle("POST /api/orders/:id/withdraw", async ({ caller, params, body }) => {
    const order = await db.transaction(async (tx) =>
      withdrawOrder(installation, tx, caller, await lockOrder(tx, caller.partner.id, params.id), body.note),
    );
    return orderView(config, caller.partner, order);
  });

  serveImport(api, installation, "POST /api/orders/import", ({ caller }) =>
    orderImport(installation, caller),
  );

  api.handle("GET /api/order-imports", ({ caller }) => listImports(db, caller.partner.id));

  api.handle("POST /api/order-imports/:id/undo", ({ caller, params }) =>
    undoImport(installation, caller, params.id),
  );

  api.handle("GET /api/document-numbers", ({ caller }) => documentNumbers(db, caller.partner.id));

  api.handle("PUT /api/document-numbers", async ({ caller, body }) => {
    await continueNumbers(db, caller.partner.id, body.lastSerials);
    return documentNumbers(db, caller.partner.id);
  });
}
