import type { FastifyInstance } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { type Document, openApiDocument } from "./document.ts";
import { referencePage } from "./reference-page.ts";
import { referenceStyle } from "./reference-style.ts";

const pagePolicy = "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'none'";

export function openApiRoutes(app: FastifyInstance, { config }: Installation): void {
  let built: Document | undefined;
  const document = (): Document => {
    built ??= openApiDocument(config.origin);
    return built;
  };

  app.handle("GET /api/openapi.json", (_request, reply) => reply.send(document()));
  app.handle("GET /api/docs.css", (_request, reply) => reply.type("text/css").send(referenceStyle));
  app.handle("GET /api/docs", (_request, reply) =>
    reply
      .type("text/html; charset=utf-8")
      .header("content-security-policy", pagePolicy)
      .send(referencePage(document())),
  );
}
