import { createReadStream } from "node:fs";
import { join } from "node:path";
import swagger from "@fastify/swagger";
import { paths } from "../../platform/disk/paths.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { completeDocument, documentOptions, type Generated } from "./document.ts";
import { viewerPage, viewerPolicy } from "./viewer-page.ts";
import { viewerStyle } from "./viewer-style.ts";

/** It describes the routes that are added after it. */
export async function openApiRoutes(api: Api, { config }: Installation): Promise<void> {
  await api.register(swagger, documentOptions);

  let document: object | undefined;
  api.handle("GET /api/openapi.json", (_request, reply) => {
    document ??= completeDocument(api.swagger() as Generated, config.origin);
    return reply.send(document);
  });

  api.handle("GET /api/docs", (_request, reply) =>
    reply.type("text/html; charset=utf-8").header("content-security-policy", viewerPolicy).send(viewerPage),
  );

  api.handle("GET /api/docs.css", (_request, reply) => reply.type("text/css").send(viewerStyle));

  api.handle("GET /api/docs/:file", ({ params: { file } }, reply) =>
    reply
      .type(file.endsWith(".css") ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8")
      .header("cache-control", "public, max-age=3600")
      .send(createReadStream(join(paths.swaggerUi, file))),
  );
}
