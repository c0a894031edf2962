import { success, successSchema } from "@hamper/domain/answer";
import { OrderView } from "@hamper/domain/orders/order-view";
import { QuickFindQuery } from "@hamper/domain/search/quick-find";
import * as v from "valibot";
import { orderView } from "../../orders/records/order-view.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { quickFind } from "./quick-find.ts";

export function quickFindRoutes(api: Api, { db, config }: Installation): void {
  api.get(
    "/api/quick-find",
    {
      config: { access: "office" },
      schema: { querystring: QuickFindQuery, response: { 200: successSchema(v.array(OrderView)) } },
    },
    async ({ caller, query }) => {
      const found = await quickFind(db, caller.partner.id, query.q);
      return success(found.map((order) => orderView(config, order)));
    },
  );
}
