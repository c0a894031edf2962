import { createReadStream } from "node:fs";
import { join } from "node:path";
import swagger from "@fastify/swagger";
import { paths } from "../../platform/disk/paths.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { completeDocument, documentOptions, type Generated } from "./document.ts";
import type { OpenApiDocument } from "./open-api.ts";
import { trialPreparer } from "./trial-preparer.ts";
import { viewerPage, viewerPolicy } from "./viewer/viewer-page.ts";

/** It describes the routes that are added after it. */
export async function openApiRoutes(api: Api, installation: Installation): Promise<void> {
  const { config } = installation;
  await api.register(swagger, documentOptions);

  let document: OpenApiDocument | undefined;
  let page: string | undefined;
  function theDocument(): OpenApiDocument {
    document ??= completeDocument(api.swagger() as unknown as Generated, config.origin);
    return document;
  }

  api.handle("GET /api/openapi.json", (_request, reply) => reply.send(theDocument()));

  api.handle("GET /api/docs", (_request, reply) => {
    page ??= viewerPage(theDocument(), config.demo);
    return reply.type("text/html; charset=utf-8").header("content-security-policy", viewerPolicy).send(page);
  });

  api.handle("GET /api/docs.css", (_request, reply) =>
    reply.type("text/css; charset=utf-8").send(createReadStream(join(paths.viewer, "reference.css"))),
  );

  api.handle("GET /api/docs/:file", ({ params: { file } }, reply) =>
    reply.type("text/javascript; charset=utf-8").send(createReadStream(join(paths.viewer, file))),
  );

  if (!config.demo) return;
  const prepareTrial = trialPreparer(api, installation);
  api.handle("POST /api/demo/trials", ({ body }) => prepareTrial(body));
}
