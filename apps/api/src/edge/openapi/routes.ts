import type { FastifyInstance } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Document, openApiDocument } from "./document.ts";
import type { Route } from "./operation.ts";
import { referencePage } from "./reference-page.ts";
import { referenceStyle } from "./reference-style.ts";

const pagePolicy = "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'none'";

/** Describes the routes that are added to `app` after it. */
export function openApiRoutes(app: FastifyInstance, { config }: Installation): void {
  const routes: Route[] = [];
  app.addHook("onRoute", ({ method, url, config: { access } = {}, schema = {} }) => {
    if (!access || method === "HEAD") return;
    routes.push({
      method: String(method),
      url: url.replace(/:(\w+)/g, "{$1}"),
      access,
      schema: schema as Route["schema"],
    });
  });

  let built: Document | undefined;
  const document = (): Document => {
    built ??= openApiDocument(routes, config.origin);
    return built;
  };

  const open = { config: { access: "public" } } as const;
  app.get("/api/openapi.json", open, async () => document());
  app.get("/api/docs.css", open, (_request, reply) => reply.type("text/css").send(referenceStyle));
  app.get("/api/docs", open, (_request, reply) =>
    reply
      .type("text/html; charset=utf-8")
      .header("content-security-policy", pagePolicy)
      .send(referencePage(document())),
  );
}
