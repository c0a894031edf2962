import { success, successSchema } from "@hamper/domain/answer";
import { IssuedLink } from "@hamper/domain/people/access-link";
import { Invitation, InvitedUser, User, UserChanges } from "@hamper/domain/people/user";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { changeUser } from "./change-user.ts";
import { listUsers } from "./find-users.ts";
import { inviteUser } from "./invite-user.ts";
import { renewUserLink } from "./renew-link.ts";

export function userRoutes(api: Api, installation: Installation): void {
  const config = { access: "people" } as const;

  api.get(
    "/api/users",
    { config, schema: { response: { 200: successSchema(v.array(User)) } } },
    async ({ caller }) => success(await listUsers(installation.db, caller.partner.id, installation.now())),
  );

  api.post(
    "/api/users",
    { config, schema: { body: Invitation, response: { 201: successSchema(InvitedUser) } } },
    async ({ caller, body }, reply) => {
      reply.code(201);
      return success(await inviteUser(installation, caller, body));
    },
  );

  api.patch(
    "/api/users/:id",
    { config, schema: { params: IdParams, body: UserChanges, response: { 200: successSchema(User) } } },
    async ({ caller, params, body }) => success(await changeUser(installation, caller, params.id, body)),
  );

  api.post(
    "/api/users/:id/link",
    { config, schema: { params: IdParams, response: { 201: successSchema(IssuedLink) } } },
    async ({ caller, params }, reply) => {
      reply.code(201);
      return success(await renewUserLink(installation, caller, params.id));
    },
  );
}
