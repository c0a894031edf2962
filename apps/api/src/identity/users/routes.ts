import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeUser } from "./change-user.ts";
import { listUsers } from "./find-users.ts";
import { inviteUser } from "./invite-user.ts";
import { renewUserLink } from "./renew-link.ts";

export function userRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/users", ({ caller }) =>
    listUsers(installation.db, caller.partner.id, installation.now()),
  );

  api.handle("POST /api/users", ({ caller, body }) => inviteUser(installation, caller, body));

  api.handle("PATCH /api/users/:id", ({ caller, params, body }) =>
    changeUser(installation, caller, params.id, body),
  );

  api.handle("POST /api/users/:id/link", ({ caller, params }) =>
    renewUserLink(installation, caller, params.id),
  );
}
