import { randomUUID } from "node:crypto";
import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { watchDisk } from "./health/watch-disk.ts";
import { answerFailure } from "./http/answer-failure.ts";
import { withValibot } from "./http/api.ts";
import { setBrowserRules } from "./http/browser-rules.ts";
import { guardAccess } from "./http/guard-access.ts";
import { loggerOptions, logRequests } from "./http/logging.ts";
import { answerInLanguage } from "./http/request-language.ts";
import type { Installation } from "./installation.ts";
import { openApiRoutes } from "./openapi/routes.ts";
import { refuseLapsedLinks } from "./order-links/refuse-lapsed-links.ts";
import { builtFrontEnds, type FrontEnds } from "./pages/front-ends.ts";
import { pageRoutes } from "./pages/routes.ts";
import { watchForProxy } from "./rate-limits/watch-for-proxy.ts";
import { routes } from "./routes.ts";

const maxBodyBytes = 64 * 1024;

/** The whole application, not yet listening. Its routes are added when it is first used. */
export function buildApp(installation: Installation, frontEnds: FrontEnds = builtFrontEnds): FastifyInstance {
  const { config } = installation;
  const app = Fastify({
    bodyLimit: maxBodyBytes,
    trustProxy: config.trustedProxies > 0 && ((_address, hop) => hop < config.trustedProxies),
    logger: loggerOptions(config.logLevel),
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    frameworkErrors: answerFailure,
    routerOptions: { ignoreTrailingSlash: true },
  });

  app.removeContentTypeParser("text/plain");
  app.setErrorHandler(answerFailure);
  logRequests(app);

  app.register(async (scope) => {
    await scope.register(cookie);
    await scope.register(compress, { encodings: ["br", "gzip"], globalDecompression: false });
    await setBrowserRules(scope, config);
    answerInLanguage(scope);
    watchForProxy(scope, installation);
    guardAccess(scope, installation);
    watchDisk(scope, installation);
    refuseLapsedLinks(scope, installation);
    // It describes the routes that are added after it.
    openApiRoutes(scope, installation);
    for (const addRoutes of routes) scope.register(async (own) => addRoutes(withValibot(own), installation));
    await pageRoutes(scope, installation, frontEnds);
  });
  return app;
}
