import { frameAncestorsOf } from "@hamper/domain/embedding/allowed-sites";
import { HomeContent } from "@hamper/domain/partners/home-content";
import type { CustomerPage } from "@hamper/domain/partners/page-visit";
import { Storefront } from "@hamper/domain/partners/storefront";
import { Refusal } from "@hamper/domain/refusal";
import { baseLocale, getLocale, getTextDirection, type Locale } from "@hamper/messages/runtime";
import type { FastifyInstance, FastifyReply } from "fastify";
import { type Partner, partnerNamed } from "../../identity/partners/partner.ts";
import { orderAtLink } from "../../orders/links/order-at-link.ts";
import { nothingHere } from "../../platform/http/api.ts";
import { onlyListed } from "../../platform/http/only-listed.ts";
import { askedLanguage, inLanguage, languageCookie } from "../../platform/http/request-language.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { embedScript } from "./embed-script.ts";
import type { FrontEnds } from "./front-ends.ts";
import { homeContentOf } from "./home-content.ts";
import { type PageNeeds, pagePolicy } from "./page-policy.ts";
import { storefrontOf } from "./storefront.ts";
import { unknownPartnerPage } from "./unknown-partner-page.ts";

type PageRequest = { Querystring: { partner?: unknown; preview?: unknown }; Params: { token: string } };

type Visit = { partner: Partner; language?: Locale };

type Framing = { frameAncestors?: string | null };

const aYearInSeconds = 365 * 24 * 60 * 60;

const pagesByPath: Record<string, CustomerPage["name"]> = { "/": "home", "/v2": "panel", "/book": "site" };

export async function pageRoutes(
  app: FastifyInstance,
  installation: Installation,
  frontEnds: FrontEnds,
): Promise<void> {
  const { db, config } = installation;
  await frontEnds.serveFiles(app);

  for (const [path, name] of Object.entries(pagesByPath)) {
    app.get<PageRequest>(path, ({ query }, reply) =>
      orNotFound(reply, async () =>
        customerPage(
          reply,
          name,
          { partner: await partnerNamed(db, query.partner) },
          name === "home" && query.preview !== undefined ? asPreview(reply) : {},
        ),
      ),
    );
  }

  app.get<PageRequest>("/v2/iframe", async ({ query }, reply) => {
    reply.removeHeader("x-frame-options");
    try {
      const partner = await partnerNamed(db, query.partner);
      const frameAncestors = frameAncestorsOf(partner.settings.allowedSites);
      return await customerPage(reply, "iframe", { partner }, { frameAncestors });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return send(reply.code(404), unknownPartnerPage(), { frameAncestors: null });
    }
  });

  app.get("/embed.js", async (_request, reply) => {
    const script = await embedScript();
    // Other sites link to this one name, so an upgrade has to reach them without a new one.
    reply.type("text/javascript; charset=utf-8").header("cache-control", "public, max-age=3600");
    return script;
  });

  app.get<PageRequest>("/o/:token", ({ params }, reply) =>
    orNotFound(reply.header("x-robots-tag", "noindex"), async () => {
      const { caller, order } = await orderAtLink(db, params.token);
      return customerPage(reply, "site", { partner: caller.partner, language: order.locale });
    }),
  );

  for (const path of ["/partner", "/partner/*"]) {
    app.get(path, async (request, reply) => {
      const chosen = askedLanguage(request);
      if (chosen)
        reply.setCookie(languageCookie, chosen, { path: "/", sameSite: "lax", maxAge: aYearInSeconds });
      const html = await frontEnds.html("partner", "index.html");
      return send(reply, html.replace('lang="en"', `lang="${getLocale()}" dir="${getTextDirection()}"`));
    });
  }

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    reply.header("cache-control", "no-store");
    if (method !== "GET" || /^\/(api|\w+\/assets)\//.test(url)) throw nothingHere();
    return notFoundPage(reply);
  });

  async function orNotFound(reply: FastifyReply, findPage: () => Promise<string>): Promise<string> {
    try {
      return await findPage();
    } catch (error) {
      if (error instanceof Refusal) return notFoundPage(reply);
      throw error;
    }
  }

  async function notFoundPage(reply: FastifyReply): Promise<string> {
    return customerPage(reply.code(404), "site", { partner: await partnerNamed(db, undefined) });
  }

  /** The language of a customer's page is the one asked for, or else their order's: never the dashboard's. */
  function customerPage(
    reply: FastifyReply,
    name: CustomerPage["name"],
    { partner, language = baseLocale }: Visit,
    framing: Framing = {},
  ): Promise<string> {
    return inLanguage(askedLanguage(reply.request) ?? language, async () => {
      const { renderPage, inlineScript } = await frontEnds.pageRenderer();
      const html = renderPage(await frontEnds.html("widget", `${name}.html`), {
        page: await pageNamed(name, partner, reply),
        storefront: onlyListed(Storefront, storefrontOf(config, partner)) as Storefront,
        search: /\?.*/.exec(reply.request.url)?.[0] ?? "",
      });
      return send(reply, html, { ...framing, inlineScript, cards: name === "site" });
    });
  }

  async function pageNamed(
    name: CustomerPage["name"],
    partner: Partner,
    { statusCode }: FastifyReply,
  ): Promise<CustomerPage> {
    if (name === "home")
      return {
        name,
        content: onlyListed(HomeContent, await homeContentOf(installation, partner)) as HomeContent,
      };
    return name === "site" ? { name, notFound: statusCode === 404 } : { name };
  }

  function send(
    reply: FastifyReply,
    html: string,
    { frameAncestors = "'none'", ...needs }: Framing & PageNeeds = {},
  ): string {
    reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
    if (frontEnds.enforcePolicy)
      reply.header("content-security-policy", pagePolicy(frameAncestors, config.mapTiles, needs));
    else reply.removeHeader("content-security-policy");
    return html;
  }
}

/** The dashboard shows the home page in a frame while it is edited. */
function asPreview(reply: FastifyReply): Framing {
  reply.header("x-frame-options", "SAMEORIGIN").header("x-robots-tag", "noindex");
  return { frameAncestors: "'self'" };
}
