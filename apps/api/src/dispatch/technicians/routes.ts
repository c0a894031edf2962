import { serveImport } from "../../identity/importing/serve-import.ts";
import { listTechnicians } from "../../identity/people/find-technicians.ts";
import { renewTechnicianLink } from "../../identity/users/renew-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { technicianImport } from "./import-technicians.ts";
import { addTechnician, changeTechnician } from "./save-technician.ts";

export function technicianRoutes(api: Api, installation: Installation): void {
  serveImport(api, installation, "POST /api/technicians/import", ({ caller }) =>
    technicianImport(installation, caller),
  );

  api.handle("GET /api/technicians", ({ caller }) => listTechnicians(installation.db, caller.partner.id));

  api.handle("POST /api/technicians", ({ caller, body }) => addTechnician(installation, caller, body));

  api.handle("PATCH /api/technicians/:id", ({ caller, params, body }) =>
    changeTechnician(installation, caller, params.id, body),
  );

  api.handle("POST /api/technicians/:id/link", ({ caller, params }) =>
    renewTechnicianLink(installation, caller, params.id),
  );
}
