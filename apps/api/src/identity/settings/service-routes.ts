import { addService, editService } from "@hamper/domain/catalogue/edit-catalogue";
import { offersOf } from "@hamper/domain/catalogue/offer";
import { pricesOf } from "@hamper/domain/orders/prices";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeCatalogue } from "../partners/change-settings.ts";
import { wholeSettings } from "../partners/whole-settings.ts";
import { findZone } from "../partners/zones.ts";

export function serviceRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/services", ({ caller, query }) =>
    offersOf(caller.partner.settings.services, query.flow, query.lang),
  );

  api.handle("GET /api/prices", async ({ caller: { partner }, query }) =>
    pricesOf(partner.settings, query.lang, await findZone(db, partner, query)),
  );

  api.handle("POST /api/settings/services", async ({ caller, query, body }) => {
    const settings = await changeCatalogue(db, caller.partner.id, (services) => addService(services, body));
    return wholeSettings(db, { caller, query }, settings);
  });

  api.handle("PATCH /api/settings/services/:id", async ({ caller, params, query, body }) => {
    const settings = await changeCatalogue(db, caller.partner.id, (services) =>
      editService(services, params.id, body),
    );
    return wholeSettings(db, { caller, query }, settings);
  });
}
