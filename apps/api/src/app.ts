import { randomUUID } from "node:crypto";
import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance, LogController } from "fastify";
import { refuseLapsedLinks } from "./care/lapsed-links/refuse-lapsed-links.ts";
import { watchDisk } from "./edge/health/watch-disk.ts";
import { logKeyRequests } from "./edge/key-requests/log-key-requests.ts";
import { answerOnce } from "./edge/once/answer-once.ts";
import { openApiRoutes } from "./edge/openapi/routes.ts";
import { builtFrontEnds, type FrontEnds } from "./edge/pages/front-ends.ts";
import { pageRoutes } from "./edge/pages/routes.ts";
import { guardAccess } from "./identity/guard/guard-access.ts";
import { keepToChannel } from "./orders/channels/keep-to-channel.ts";
import { answerFailure } from "./platform/http/answer-failure.ts";
import { serveDeclaredRoutes } from "./platform/http/api.ts";
import { setBrowserRules } from "./platform/http/browser-rules.ts";
import { loggerOptions, logRequests } from "./platform/http/logging.ts";
import { answerInLanguage } from "./platform/http/request-language.ts";
import type { Installation } from "./platform/installation/installation.ts";
import { watchForProxy } from "./platform/rate-limits/watch-for-proxy.ts";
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
    serveDeclaredRoutes(scope, config);
    logKeyRequests(scope, installation);
    answerInLanguage(scope);
    watchForProxy(scope, installation);
    guardAccess(scope, installation);
    keepToChannel(scope, installation);
    watchDisk(scope, installation);
    refuseLapsedLinks(scope, installation);
    answerOnce(scope, installation);
    await openApiRoutes(scope, installation);
    for (const addRoutes of routes) scope.register(async (own) => addRoutes(own, installation));
    await pageRoutes(scope, installation, frontEnds);
  });
  return app;
}
