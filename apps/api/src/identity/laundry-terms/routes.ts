import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findTerms, termsHistory, termsNamed } from "./find-terms.ts";
import { publishTerms } from "./publish-terms.ts";

export function laundryTermsRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/terms", ({ caller: { partner } }) => termsNamed(db, partner.id, partner.termsVersion));

  api.handle("GET /api/terms/:version", ({ caller, params }) =>
    findTerms(db, caller.partner.id, params.version),
  );

  api.handle("PATCH /api/terms", ({ caller, body }) => publishTerms(installation, caller, body));

  api.handle("GET /api/settings/terms", ({ caller }) => termsHistory(db, caller.partner.id));
}
