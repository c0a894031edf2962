import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { signInBrowser } from "./account.ts";
import { emailResetLink } from "./email-reset-link.ts";
import { choosePassword, openPersonalLink, redeemTechnicianLink } from "./personal-links.ts";

/** The ways in for someone who has a one-time link and no password. */
export function linkRoutes(api: Api, installation: Installation): void {
  api.handle("POST /api/forgot-password", ({ body, ip }) => emailResetLink(installation, body.email, ip));

  api.handle("GET /api/access-link", ({ query }) => openPersonalLink(installation, query.token));

  api.handle("POST /api/access-link/password", async ({ body }, reply) => {
    const user = await choosePassword(installation, body.token, body.password);
    return signInBrowser(installation, reply, user);
  });

  api.handle("POST /api/access-link/sign-in", async ({ body }, reply) => {
    const technician = await redeemTechnicianLink(installation, body.token);
    return signInBrowser(installation, reply, technician);
  });
}
