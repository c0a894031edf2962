import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { acceptClaim } from "./accept-claim.ts";
import { listClaims } from "./list-claims.ts";
import { reopenClaim } from "./reopen-claim.ts";
import { setClaimAside } from "./set-claim-aside.ts";

export function claimRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/claims", ({ caller, query }) => listClaims(installation.db, caller.partner.id, query));

  api.handle("POST /api/claims/:id/accept", async ({ caller, params }) => ({
    eventId: await acceptClaim(installation, caller, params.id),
  }));

  api.handle("POST /api/claims/:id/set-aside", ({ caller, params, body }) =>
    setClaimAside(installation, caller, params.id, body),
  );

  api.handle("POST /api/claims/:id/reopen", ({ caller, params }) =>
    reopenClaim(installation, caller, params.id),
  );
}
