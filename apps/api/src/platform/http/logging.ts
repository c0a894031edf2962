import type { FastifyInstance, FastifyServerOptions } from "fastify";
import { rootCause } from "../database/failures.ts";

/** Every answer has it. It is the `reqId` of that request's lines in the log. */
export const requestIdHeader = "request-id";

export function loggerOptions(level: string): FastifyServerOptions["logger"] {
  return {
    level,
    serializers: {
      err: (error) => {
        const { name, code, message, stack = "" } = rootCause(error);
        return { type: name, code, message, stack };
      },
    },
  };
}

/** Logs a route's pattern, never its address: addresses hold tokens and searched names. */
export function logRequests(app: FastifyInstance): void {
  app.addHook("onRequest", ({ id }, reply, done) => {
    reply.header(requestIdHeader, id);
    done();
  });

  app.addHook("onResponse", async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    log.info(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      "Answered",
    );
  });
}
