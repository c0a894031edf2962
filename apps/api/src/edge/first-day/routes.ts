import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readChecklist, tickStep } from "./checklist.ts";
import { deletePracticeOrder, listPracticeOrders } from "./practice-orders.ts";

export function firstDayRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/overview/checklist", ({ caller }) => readChecklist(db, caller.partner.id));

  api.handle("PUT /api/overview/checklist/:step", async ({ caller, params, body }) => {
    await tickStep(db, caller.partner.id, params.step, body.done);
    return readChecklist(db, caller.partner.id);
  });

  api.handle("GET /api/practice-orders", ({ caller }) => listPracticeOrders(db, caller.partner.id));

  api.handle("DELETE /api/practice-orders/:id", ({ caller, params }) =>
    deletePracticeOrder(db, caller.partner.id, params.id),
  );
}
