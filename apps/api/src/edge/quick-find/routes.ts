import { orderView } from "../../orders/records/order-view.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { quickFind } from "./quick-find.ts";

export function quickFindRoutes(api: Api, { db, config }: Installation): void {
  api.handle("GET /api/quick-find", async ({ caller, query }) => {
    const found = await quickFind(db, caller.partner.id, query.q);
    return found.map((order) => orderView(config, caller.partner, order));
  });
}
