import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { personOf } from "../access/caller.ts";
import { partnerById } from "../partners/partner.ts";
import { readAccessLink } from "./access-links.ts";
import { accountOf, signInBrowser } from "./account.ts";
import { changePassword } from "./change-password.ts";
import { changeProfile } from "./change-profile.ts";
import { checkPassword } from "./check-password.ts";
import { peopleKnownTo, personSignedInWith, rememberBrowser } from "./known-browsers.ts";
import { linkRoutes } from "./link-routes.ts";
import { setUp } from "./set-up.ts";
import { endSignIn, signInCookie } from "./sign-ins.ts";

export function accountRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  linkRoutes(api, installation);

  api.handle("GET /api/set-up", async ({ query }) => {
    const { partnerId } = await readAccessLink(db, ["set_up"], query.token, now());
    return { businessName: (await partnerById(db, partnerId)).settings.name };
  });

  api.handle("POST /api/set-up", async ({ body }, reply) => {
    const owner = await setUp(installation, body);
    return signInBrowser(installation, reply, owner);
  });

  api.handle("POST /api/sign-in", async (request, reply) => {
    const knownPeople = await peopleKnownTo(installation, request);
    const person = await checkPassword(installation, request.body, { ip: request.ip, knownPeople });
    return signInBrowser(installation, reply, person);
  });

  api.handle("POST /api/sign-out", async ({ cookies }, reply) => {
    const leaver = await personSignedInWith(installation, cookies[signInCookie]);
    await endSignIn(installation, cookies[signInCookie] ?? "");
    reply.clearCookie(signInCookie, { path: "/" });
    if (leaver) rememberBrowser(installation, reply, leaver);
  });

  api.handle("GET /api/account", ({ caller }, reply) => {
    const person = personOf(caller);
    rememberBrowser(installation, reply, person);
    return accountOf(installation, person.id);
  });

  api.handle("PATCH /api/account", async ({ caller, body }) => {
    await changeProfile(installation, caller, body);
    return accountOf(installation, personOf(caller).id);
  });

  api.handle("POST /api/account/password", async ({ caller, body }, reply) => {
    const person = await changePassword(installation, personOf(caller).id, body);
    return signInBrowser(installation, reply, person);
  });
}
