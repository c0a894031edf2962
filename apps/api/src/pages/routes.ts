import { frameAncestorsOf } from "@hamper/domain/embedding/allowed-sites";
import { Refusal } from "@hamper/domain/refusal";
import type { FastifyInstance, FastifyReply } from "fastify";
import { nothingHere } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { orderAtLink } from "../order-links/order-at-link.ts";
import { type Partner, partnerNamed } from "../partners/partner.ts";
import { storefrontOf } from "../partners/storefront.ts";
import { embedScript } from "./embed-script.ts";
import type { FrontEnds } from "./front-ends.ts";
import { pagePolicy } from "./page-policy.ts";

type PageRequest = { Querystring: { partner?: unknown }; Params: { token: string } };

type PageNeeds = { frameAncestors?: string | null; cards?: boolean };

export async function pageRoutes(
  app: FastifyInstance,
  { db, config }: Installation,
  frontEnds: FrontEnds,
): Promise<void> {
  await frontEnds.serveFiles(app);

  for (const path of ["/", "/v2", "/book"]) {
    app.get<PageRequest>(path, ({ query }, reply) => customerPage(reply, partnerNamed(db, query.partner)));
  }

  app.get<PageRequest>("/v2/iframe", async ({ query }, reply) => {
    const partner = await partnerNamed(db, query.partner);
    const html = await withStorefront("iframe.html", partner);
    return page(reply.removeHeader("x-frame-options"), html, {
      frameAncestors: frameAncestorsOf(partner.settings.allowedSites),
    });
  });

  app.get("/embed.js", async (_request, reply) => {
    const script = await embedScript();
    // Other sites link to this one name, so an upgrade has to reach them without a new one.
    reply.type("text/javascript; charset=utf-8").header("cache-control", "public, max-age=3600");
    return script;
  });

  app.get<PageRequest>("/o/:token", ({ params }, reply) => {
    const partner = orderAtLink(db, params.token).then((linked) => linked.caller.partner);
    return customerPage(reply.header("x-robots-tag", "noindex"), partner);
  });

  for (const path of ["/partner", "/partner/*"]) {
    app.get(path, async (_request, reply) => page(reply, await frontEnds.html("partner", "index.html")));
  }

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    reply.header("cache-control", "no-store");
    if (method !== "GET" || /^\/(api|\w+\/assets)\//.test(url)) throw nothingHere();
    return notFoundPage(reply);
  });

  async function customerPage(reply: FastifyReply, partner: Promise<Partner>): Promise<string> {
    try {
      return page(reply, await withStorefront("site.html", await partner), { cards: true });
    } catch (error) {
      if (error instanceof Refusal) return notFoundPage(reply);
      throw error;
    }
  }

  async function notFoundPage(reply: FastifyReply): Promise<string> {
    const html = await withStorefront("site.html", await partnerNamed(db, undefined));
    return page(reply.code(404), html.replace("<body", "<body data-not-found"));
  }

  async function withStorefront(file: string, partner: Partner): Promise<string> {
    // With no "<", a laundry's own words cannot end the script element.
    const json = JSON.stringify(storefrontOf(config, partner)).replaceAll("<", "\\u003c");
    const script = `<script type="application/json" id="storefront">${json}</script>`;
    return (await frontEnds.html("widget", file)).replace("<!--storefront-->", () => script);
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
