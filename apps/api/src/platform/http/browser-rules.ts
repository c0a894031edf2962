import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../config/config.ts";
import { requestIdHeader } from "./logging.ts";

/** What other sites may do with us. Pages add their own Content-Security-Policy. */
export async function setBrowserRules(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
    },
    crossOriginResourcePolicy: { policy: "cross-origin" },
    // Map tile servers require a referrer. The origin alone gives no order link away.
    referrerPolicy: { policy: "strict-origin" },
    strictTransportSecurity: config.origin.startsWith("https:") && { includeSubDomains: false },
    xFrameOptions: { action: "deny" },
  });

  await app.register(cors, {
    delegator: async ({ method, routeOptions }: FastifyRequest) => ({
      // A wildcard origin never lets a browser send cookies.
      origin: method === "OPTIONS" || routeOptions.config.declaration?.access === "public" ? "*" : false,
      methods: ["GET", "POST"],
      exposedHeaders: ["retry-after", requestIdHeader, "idempotent-replayed"],
      maxAge: 7200,
    }),
  });

  app.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });
}
