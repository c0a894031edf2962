import { frameAncestorsOf } from "@hamper/domain/embedding/allowed-sites";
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
import type { FrontEnd, FrontEnds } from "./front-ends.ts";
import { pagePolicy } from "./page-policy.ts";
import { storefrontOf } from "./storefront.ts";
import { unknownPartnerPage } from "./unknown-partner-page.ts";

type PageRequest = { Querystring: { partner?: unknown }; Params: { token: string } };

type Visit = { partner: Partner; language?: Locale };

const aYearInSeconds = 365 * 24 * 60 * 60;

type PageNeeds = { frameAncestors?: string | null; cards?: boolean };

export async function pageRoutes(
  app: FastifyInstance,
  { db, config }: Installation,
  frontEnds: FrontEnds,
): Promise<void> {
  await frontEnds.serveFiles(app);

  for (const path of ["/", "/v2", "/book"]) {
    app.get<PageRequest>(path, ({ query }, reply) =>
      customerPage(
        reply,
        partnerNamed(db, query.partner).then((partner) => ({ partner })),
      ),
    );
  }

  app.get<PageRequest>("/v2/iframe", async ({ query }, reply) => {
    reply.removeHeader("x-frame-options");
    try {
      const partner = await partnerNamed(db, query.partner);
      const html = await withStorefront(reply, "iframe.html", { partner });
      return page(reply, html, { frameAncestors: frameAncestorsOf(partner.settings.allowedSites) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return page(reply.code(404), unknownPartnerPage(), { frameAncestors: null });
    }
  });

  app.get("/embed.js", async (_request, reply) => {
    const script = await embedScript();
    // Other sites link to this one name, so an upgrade has to reach them without a new one.
    reply.type("text/javascript; charset=utf-8").header("cache-control", "public, max-age=3600");
    return script;
  });

  app.get<PageRequest>("/o/:token", ({ params }, reply) => {
    const linked = orderAtLink(db, params.token);
    const visit = linked.then(({ caller, order }) => ({ partner: caller.partner, language: order.locale }));
    return customerPage(reply.header("x-robots-tag", "noindex"), visit);
  });

  for (const path of ["/partner", "/partner/*"]) {
    app.get(path, async (request, reply) => {
      const chosen = askedLanguage(request);
      if (chosen)
        reply.setCookie(languageCookie, chosen, { path: "/", sameSite: "lax", maxAge: aYearInSeconds });
      return page(reply, await htmlOf("partner", "index.html"));
    });
  }

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    reply.header("cache-control", "no-store");
    if (method !== "GET" || /^\/(api|\w+\/assets)\//.test(url)) throw nothingHere();
    return notFoundPage(reply);
  });

  async function customerPage(reply: FastifyReply, visit: Promise<Visit>): Promise<string> {
    try {
      return page(reply, await withStorefront(reply, "site.html", await visit), { cards: true });
    } catch (error) {
      if (error instanceof Refusal) return notFoundPage(reply);
      throw error;
    }
  }

  async function notFoundPage(reply: FastifyReply): Promise<string> {
    const html = await withStorefront(reply, "site.html", { partner: await partnerNamed(db, undefined) });
    return page(reply.code(404), html.replace("<body", "<body data-not-found"));
  }

  /** The language of a customer's page is the one asked for, or else their order's: never the dashboard's. */
  function withStorefront(
    { request }: FastifyReply,
    file: string,
    { partner, language = baseLocale }: Visit,
  ): Promise<string> {
    return inLanguage(askedLanguage(request) ?? language, async () => {
      const storefront = onlyListed(Storefront, storefrontOf(config, partner));
      // With no "<", a laundry's own words cannot end the script element.
      const json = JSON.stringify(storefront).replaceAll("<", "\\u003c");
      const script = `<script type="application/json" id="storefront">${json}</script>`;
      return (await htmlOf("widget", file)).replace("<!--storefront-->", () => script);
    });
  }

  async function htmlOf(frontEnd: FrontEnd, file: string): Promise<string> {
    return (await frontEnds.html(frontEnd, file)).replace(
      'lang="en"',
      `lang="${getLocale()}" dir="${getTextDirection()}"`,
    );
  }

  function page(
    reply: FastifyReply,
    html: string,
    { frameAncestors = "'none'", cards }: PageNeeds = {},
  ): string {
    reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
    if (frontEnds.enforcePolicy)
      reply.header("content-security-policy", pagePolicy(frameAncestors, config.mapTiles, { cards }));
    else reply.removeHeader("content-security-policy");
    return html;
  }
}
