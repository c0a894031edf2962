import type { Scope } from "@hamper/domain/partners/scopes";
import { accountHeader } from "@hamper/domain/people/account";
import { may, type Permission } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { isOpenToChannels } from "@hamper/domain/routes/route";
import { m } from "@hamper/messages";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit, type RateLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { type Caller, lacksScope } from "../access/caller.ts";
import { leaverWith } from "../accounts/leavers.ts";
import { signedInCaller, signInCookie } from "../accounts/sign-ins.ts";
import { bearerKey } from "../api-keys/bearer-key.ts";
import { keyHolder } from "../api-keys/key-holder.ts";
import { partnerNamed } from "../partners/partner.ts";

declare module "fastify" {
  interface FastifyRequest {
    caller: Caller;
  }
}

const publicReads = { name: "public reads", uses: 300, minutes: 1 };
const publicWrites = { name: "public writes", uses: 60, minutes: 1 };
const publicCounts = { name: "public counts", uses: 60, minutes: 1 };

/** Every API route declares who may call it, and is checked before its body is read. */
export function guardAccess(app: FastifyInstance, installation: Installation): void {
  app.decorateRequest("caller");

  app.addHook("onRequest", async (request) => {
    const { declaration } = request.routeOptions.config;
    const { access, scope = null } = declaration ?? {};
    if (!access || access === "signed") return;
    if (access === "entry") return refuseOtherSites(request);

    const caller = await identify(
      installation,
      request,
      scope,
      Boolean(declaration && "afterLeaving" in declaration),
    );
    checkShownAccount(request, caller);
    if (access === "public") request.caller = caller ?? (await customer(installation, request));
    else request.caller = authorise(request, caller, access);
    if (caller?.channel && declaration && !isOpenToChannels(declaration))
      throw new Refusal("forbidden", m.channel_forbidden());
  });

  // Whoever has an order's link can act as its customer.
  app.addHook("preSerialization", ({ caller }, _reply, answer, done) => {
    done(null, caller && lacksScope(caller, "orders:write") ? withoutOrderLinks(answer) : answer);
  });
}

function withoutOrderLinks(answer: unknown): unknown {
  return JSON.parse(JSON.stringify(answer, (name, value) => (name === "order_link" ? "" : value)));
}

async function identify(
  installation: Installation,
  request: FastifyRequest,
  scope: Scope | null,
  afterLeaving: boolean,
): Promise<Caller | undefined> {
  const key = bearerKey(request.headers);
  if (key !== undefined) return keyHolder(installation, key, scope);
  const token = request.cookies[signInCookie];
  if (!token || !isFromOurPages(request)) return undefined;
  const caller = await signedInCaller(installation, token);
  return caller ?? (afterLeaving ? leaverWith(installation, token) : undefined);
}

/** A browser has one sign-in for all its windows, so a window that is still open may be showing an earlier one. */
function checkShownAccount({ headers }: FastifyRequest, caller: Caller | undefined): void {
  const shown = headers[accountHeader];
  if (!shown) return;
  if (!caller) throw new Refusal("unauthenticated", m.access_needs_sign_in());
  if (caller.actor.kind === "person" && caller.actor.id !== shown)
    throw new Refusal("other_account", m.access_other_account());
}

async function customer(installation: Installation, request: FastifyRequest): Promise<Caller> {
  await countAgainstLimit(installation, limitOn(request), request.ip);
  const { partner } = request.query as { partner?: unknown };
  return { partner: await partnerNamed(installation.db, partner), actor: { kind: "customer" } };
}

function limitOn({ method, routeOptions }: FastifyRequest): RateLimit {
  const { declaration = {} } = routeOptions.config;
  if ("counting" in declaration) return publicCounts;
  return method === "GET" ? publicReads : publicWrites;
}

function authorise(request: FastifyRequest, caller: Caller | undefined, permission: Permission): Caller {
  if (!caller) {
    if (request.cookies[signInCookie]) refuseOtherSites(request);
    throw new Refusal("unauthenticated", m.access_needs_sign_in());
  }
  if (!may(caller.actor.kind === "person" ? caller.actor.role : "api_key", permission)) {
    throw new Refusal("forbidden", m.access_forbidden());
  }
  return caller;
}

function refuseOtherSites(request: FastifyRequest): void {
  if (!isFromOurPages(request)) throw new Refusal("forbidden", m.access_other_site());
}

/** Browsers send Sec-Fetch-Site only to HTTPS and localhost; elsewhere, Origin tells. */
function isFromOurPages({ headers, host }: FastifyRequest): boolean {
  const site = headers["sec-fetch-site"];
  if (site) return site === "same-origin" || site === "none";
  return !headers.origin || headers.origin.replace(/^https?:\/\//, "") === host;
}
