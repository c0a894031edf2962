import { success, successSchema } from "@hamper/domain/answer";
import { LinkToken, OpenedLink } from "@hamper/domain/people/access-link";
import { Account, ForgottenPassword, PasswordChoice } from "@hamper/domain/people/account";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { admit } from "./account.ts";
import { emailResetLink } from "./email-reset-link.ts";
import { choosePassword, openPersonalLink, redeemTechnicianLink } from "./personal-links.ts";

/** The ways in for someone who has a one-time link and no password. */
export function linkRoutes(api: Api, installation: Installation): void {
  const config = { access: "entry" } as const;
  const response = { 200: successSchema(Account) };

  api.post(
    "/api/forgot-password",
    { config, schema: { body: ForgottenPassword, response: { 200: successSchema(v.null()) } } },
    async ({ body, ip }) => {
      await emailResetLink(installation, body.email, ip);
      return success(null);
    },
  );

  api.get(
    "/api/access-link",
    { config, schema: { querystring: LinkToken, response: { 200: successSchema(OpenedLink) } } },
    async ({ query }) => success(await openPersonalLink(installation, query.token)),
  );

  api.post(
    "/api/access-link/password",
    { config, schema: { body: PasswordChoice, response } },
    async ({ body }, reply) => {
      const user = await choosePassword(installation, body.token, body.password);
      return success(await admit(installation, reply, user));
    },
  );

  api.post(
    "/api/access-link/sign-in",
    { config, schema: { body: LinkToken, response } },
    async ({ body }, reply) => {
      const technician = await redeemTechnicianLink(installation, body.token);
      return success(await admit(installation, reply, technician));
    },
  );
}
