import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import serveStatic from "@fastify/static";
import type { PageRenderer } from "@hamper/domain/partners/page-visit";
import { getLocale, locales } from "@hamper/messages/runtime";
import type { FastifyInstance } from "fastify";
import { paths } from "../../platform/disk/paths.ts";

export type FrontEnd = "widget" | "partner";

/** Where the two front ends come from: their builds, or Vite while developing. */
export type FrontEnds = {
  html: (frontEnd: FrontEnd, file: string) => Promise<string>;
  /** In the request's language. */
  pageRenderer: () => Promise<PageRenderer>;
  serveFiles: (app: FastifyInstance) => Promise<void>;
  /** Vite's reloading needs inline scripts. */
  enforcePolicy: boolean;
};

export const builtFrontEnds: FrontEnds = {
  html: (frontEnd, file) => readFile(join(paths[frontEnd], "dist", getLocale(), file), "utf8"),
  pageRenderer: () =>
    import(pathToFileURL(join(paths.widget, "dist", getLocale(), "server/render-page.mjs")).href),
  serveFiles: async (app) => {
    const frontEnds = ["widget", "partner"] as const;
    const root = locales.flatMap((locale) =>
      frontEnds.map((name) => join(paths[name], "dist", locale, "assets")),
    );
    await app.register(serveStatic, { root, serve: false, cacheControl: false });
    for (const frontEnd of frontEnds) {
      // The names of built assets change with their content.
      app.get<{ Params: { file: string } }>(`/${frontEnd}/assets/:file`, ({ params }, reply) =>
        reply.header("cache-control", "public, max-age=31536000, immutable").sendFile(params.file),
      );
      app.get<{ Params: { file: string } }>(
        `/${frontEnd}/:file(^[\\w-]+\\.(?:js|png|svg|webmanifest)$)`,
        ({ params }, reply) =>
          reply
            .header("cache-control", "no-cache")
            // A service worker obeys the policy of its own file.
            .header("content-security-policy", "default-src 'self'")
            .sendFile(params.file, join(paths[frontEnd], "dist", getLocale())),
      );
    }
  },
  enforcePolicy: true,
};
