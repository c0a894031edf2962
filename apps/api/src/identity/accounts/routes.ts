import { success, successSchema } from "@hamper/domain/answer";
import { LinkToken } from "@hamper/domain/people/access-link";
import {
  Account,
  PasswordChange,
  SetUpLink,
  SetUpRequest,
  SignInRequest,
} from "@hamper/domain/people/account";
import { ProfileChanges } from "@hamper/domain/people/user";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { personOf } from "../access/caller.ts";
import { partnerById } from "../partners/partner.ts";
import { readAccessLink } from "./access-links.ts";
import { accountOf, admit } from "./account.ts";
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

  api.get(
    "/api/set-up",
    {
      config: { access: "entry" },
      schema: { querystring: LinkToken, response: { 200: successSchema(SetUpLink) } },
    },
    async ({ query }) => {
      const { partnerId } = await readAccessLink(db, ["set_up"], query.token, now());
      return success({ businessName: (await partnerById(db, partnerId)).settings.name });
    },
  );

  api.post(
    "/api/set-up",
    {
      config: { access: "entry" },
      schema: { body: SetUpRequest, response: { 201: successSchema(Account) } },
    },
    async ({ body }, reply) => {
      const owner = await setUp(installation, body);
      return success(await admit(installation, reply.code(201), owner));
    },
  );

  api.post(
    "/api/sign-in",
    {
      config: { access: "entry" },
      schema: { body: SignInRequest, response: { 200: successSchema(Account) } },
    },
    async (request, reply) => {
      const knownPeople = await peopleKnownTo(installation, request);
      const person = await checkPassword(installation, request.body, { ip: request.ip, knownPeople });
      return success(await admit(installation, reply, person));
    },
  );

  api.post(
    "/api/sign-out",
    { config: { access: "entry" }, schema: { response: { 200: successSchema(v.null()) } } },
    async ({ cookies }, reply) => {
      const leaver = await personSignedInWith(installation, cookies[signInCookie]);
      await endSignIn(installation, cookies[signInCookie] ?? "");
      reply.clearCookie(signInCookie, { path: "/" });
      if (leaver) rememberBrowser(installation, reply, leaver);
      return success(null);
    },
  );

  api.get(
    "/api/account",
    { config: { access: "own_account" }, schema: { response: { 200: successSchema(Account) } } },
    async ({ caller }, reply) => {
      const person = personOf(caller);
      rememberBrowser(installation, reply, person);
      return success(await accountOf(installation, person.id));
    },
  );

  api.patch(
    "/api/account",
    {
      config: { access: "office" },
      schema: { body: ProfileChanges, response: { 200: successSchema(Account) } },
    },
    async ({ caller, body }) => {
      await changeProfile(installation, caller, body);
      return success(await accountOf(installation, personOf(caller).id));
    },
  );

  api.post(
    "/api/account/password",
    {
      config: { access: "office" },
      schema: { body: PasswordChange, response: { 200: successSchema(Account) } },
    },
    async ({ caller, body }, reply) => {
      const person = await changePassword(installation, personOf(caller).id, body);
      return success(await admit(installation, reply, person));
    },
  );
}
