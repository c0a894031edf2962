import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import serveStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { paths } from "../paths.ts";

export type FrontEnd = "widget" | "partner";

/** Where the two front ends come from: their builds, or Vite while developing. */
export type FrontEnds = {
  html: (frontEnd: FrontEnd, file: string) => Promise<string>;
  serveFiles: (app: FastifyInstance) => Promise<void>;
  /** Vite's reloading needs inline scripts. */
  enforcePolicy: boolean;
};

export const builtFrontEnds: FrontEnds = {
  html: (frontEnd, file) => readFile(join(paths[frontEnd], "dist", file), "utf8"),
  serveFiles: async (app) => {
    await app.register(serveStatic, { serve: false, cacheControl: false });
    for (const frontEnd of ["widget", "partner"] as const) {
      const root = join(paths[frontEnd], "dist");
      // The names of built assets change with their content.
      app.get<{ Params: { file: string } }>(`/${frontEnd}/assets/:file`, ({ params }, reply) =>
        reply
          .header("cache-control", "public, max-age=31536000, immutable")
          .sendFile(params.file, `${root}${sep}assets`),
      );
      app.get<{ Params: { file: string } }>(
        `/${frontEnd}/:file(^[\\w-]+\\.(?:js|png|svg|webmanifest)$)`,
        ({ params }, reply) =>
          reply
            .header("cache-control", "no-cache")
            // A service worker obeys the policy of its own file.
            .header("content-security-policy", "default-src 'self'")
            .sendFile(params.file, root),
      );
    }
  },
  enforcePolicy: true,
};
