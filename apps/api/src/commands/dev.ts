import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { PageRenderer } from "@hamper/domain/partners/page-visit";
import { createServer, type ViteDevServer } from "vite";
import type { FrontEnd } from "../edge/pages/front-ends.ts";
import { openInstallation } from "../open-installation.ts";
import { readConfig } from "../platform/config/config.ts";
import { paths } from "../platform/disk/paths.ts";
import { serve, startUpMessage } from "../server.ts";
import { describeDatabase } from "./find-database.ts";

const vites = {} as Record<FrontEnd, ViteDevServer>;
const installation = await openInstallation(readConfig(process.env));

await serve(installation, {
  enforcePolicy: false,
  html: async (frontEnd, file) =>
    vites[frontEnd].transformIndexHtml(`/${file}`, await readFile(join(paths[frontEnd], file), "utf8")),
  pageRenderer: () => vites.widget.ssrLoadModule("/src/server/render-page.tsx") as Promise<PageRenderer>,
  serveFiles: async (app) => {
    for (const frontEnd of ["widget", "partner"] as const) {
      const server = { middlewareMode: true, hmr: { server: app.server } };
      const vite = await createServer({ root: paths[frontEnd], appType: "custom", server });
      vites[frontEnd] = vite;
      app.addHook("onRequest", ({ url, raw }, reply, done) => {
        if (url.startsWith(`/${frontEnd}/`)) vite.middlewares(raw, reply.raw, done);
        else done();
      });
      app.addHook("preClose", () => vite.close());
    }
  },
});
console.log(await startUpMessage(installation, describeDatabase(installation.config)));
