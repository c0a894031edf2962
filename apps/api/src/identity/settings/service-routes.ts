import { success, successSchema } from "@hamper/domain/answer";
import { addService, editService } from "@hamper/domain/catalogue/edit-catalogue";
import { Flow } from "@hamper/domain/catalogue/flow";
import { Offer, offersOf } from "@hamper/domain/catalogue/offer";
import { NewService, ServicePatch } from "@hamper/domain/catalogue/service";
import { Settings } from "@hamper/domain/partners/settings";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeCatalogue } from "../partners/change-settings.ts";

const OffersQuery = v.object({ flow: Flow, lang: v.optional(v.picklist(["en", "ar"]), "en") });

export function serviceRoutes(api: Api, { db }: Installation): void {
  const config = { access: "settings" } as const;

  api.get(
    "/api/services",
    {
      config: { access: "public" },
      schema: { querystring: OffersQuery, response: { 200: successSchema(v.array(Offer)) } },
    },
    async ({ caller, query }) => success(offersOf(caller.partner.settings.services, query.flow, query.lang)),
  );

  api.post(
    "/api/settings/services",
    { config, schema: { body: NewService, response: { 201: successSchema(Settings) } } },
    async ({ caller, body }, reply) => {
      const settings = await changeCatalogue(db, caller.partner.id, (services) => addService(services, body));
      return reply.code(201).send(success(settings));
    },
  );

  api.patch(
    "/api/settings/services/:id",
    {
      config,
      schema: {
        params: v.object({ id: v.string() }),
        body: ServicePatch,
        response: { 200: successSchema(Settings) },
      },
    },
    async ({ caller, params, body }) =>
      success(
        await changeCatalogue(db, caller.partner.id, (services) => editService(services, params.id, body)),
      ),
  );
}
