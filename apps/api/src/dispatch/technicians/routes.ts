import { success, successSchema } from "@hamper/domain/answer";
import { IssuedLink } from "@hamper/domain/people/access-link";
import {
  ChangedTechnician,
  NewTechnician,
  Technician,
  TechnicianChanges,
} from "@hamper/domain/people/technician";
import * as v from "valibot";
import { listTechnicians } from "../../identity/people/find-technicians.ts";
import { renewTechnicianLink } from "../../identity/users/renew-link.ts";
import { type Api, IdParams, withValibot } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { importRoute } from "./import-route.ts";
import { addTechnician, changeTechnician } from "./save-technician.ts";

export function technicianRoutes(api: Api, installation: Installation): void {
  api.register(async (scope) => importRoute(withValibot(scope), installation));

  api.get(
    "/api/technicians",
    { config: { access: "orders" }, schema: { response: { 200: successSchema(v.array(Technician)) } } },
    async ({ caller }) => success(await listTechnicians(installation.db, caller.partner.id)),
  );

  api.post(
    "/api/technicians",
    {
      config: { access: "technicians" },
      schema: { body: NewTechnician, response: { 201: successSchema(Technician) } },
    },
    async ({ caller, body }, reply) => {
      reply.code(201);
      return success(await addTechnician(installation, caller, body));
    },
  );

  api.patch(
    "/api/technicians/:id",
    {
      config: { access: "technicians" },
      schema: {
        params: IdParams,
        body: TechnicianChanges,
        response: { 200: successSchema(ChangedTechnician) },
      },
    },
    async ({ caller, params, body }) =>
      success(await changeTechnician(installation, caller, params.id, body)),
  );

  api.post(
    "/api/technicians/:id/link",
    {
      config: { access: "people" },
      schema: { params: IdParams, response: { 201: successSchema(IssuedLink) } },
    },
    async ({ caller, params }, reply) => {
      reply.code(201);
      return success(await renewTechnicianLink(installation, caller, params.id));
    },
  );
}
