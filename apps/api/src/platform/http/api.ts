import { success, successSchema } from "@hamper/domain/answer";
import { parseInput } from "@hamper/domain/input/parse-input";
import { Refusal } from "@hamper/domain/refusal";
import { methodAndPath, type Route } from "@hamper/domain/routes/route";
import { type RouteName, routes } from "@hamper/domain/routes/routes";
import { m } from "@hamper/messages";
import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from "fastify";
import * as v from "valibot";
import { ignoredOf, ignoredSchemaOf, type Sent } from "./ignored-fields.ts";
import { onlyListed } from "./only-listed.ts";
import type { Handler } from "./route-handler.ts";

declare module "fastify" {
  interface FastifyInstance {
    /** Answers a declared route. The declaration gives its access, its schemas and its status. */
    handle<Name extends RouteName>(name: Name, handler: Handler<Name>): void;
  }
  interface FastifyRequest {
    /** The input as it arrived, where the answer says what parsing left out of it. */
    sent: Sent;
  }
  interface FastifyContextConfig {
    /** Every route under /api has one. Pages have none. */
    declaration?: Route;
  }
}

/** Fastify, once it has `handle`. */
export type Api = FastifyInstance;

/** Gives `app` its `handle`. It will not start unless handlers and declarations match one for one. */
export function serveDeclaredRoutes(app: FastifyInstance, { demo }: { demo: boolean }): void {
  app.decorate("handle", handle as FastifyInstance["handle"]);
  app.decorateRequest("sent");
  app.setValidatorCompiler<v.GenericSchema>(({ schema, httpPart }) => (input: unknown) => {
    try {
      return { value: parseInput(schema, input) };
    } catch (error) {
      // An address with a malformed id names nothing, just as one with an unknown id does.
      return { error: httpPart === "params" ? nothingHere() : (error as Error) };
    }
  });
  app.setSerializerCompiler<v.GenericSchema>(
    ({ schema }) =>
      (answer) =>
        JSON.stringify(onlyListed(schema, answer)),
  );

  app.addHook("onRoute", ({ method, url, config }) => {
    if (url.startsWith("/api/") && !config?.declaration) throw new Error(`${method} ${url} is not declared`);
  });
  app.addHook("onReady", async () => {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const [method, url] = methodAndPath(name);
      const isExpected = demo || !("demoOnly" in route);
      if (isExpected && !app.hasRoute({ method, url })) throw new Error(`${name} has no handler`);
    }
  });
}

function handle(this: FastifyInstance, name: RouteName, handler: RouteHandlerMethod): void {
  const route: Route = routes[name];
  const [method, url] = methodAndPath(name);
  const { params, query, headers, body, upload, status = 200 } = route;
  const answer = answerSchemaOf(route);
  const reportsIgnored = ignoredSchemaOf(route) !== undefined;
  const isStream = "file" in route && route.file === "text/event-stream";
  this.route({
    method,
    url,
    config: { declaration: route },
    schema: {
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(headers && { headers }),
      ...(body && { body }),
      ...(answer && { response: { [status]: answer } }),
    },
    bodyLimit: upload?.maxBytes ?? route.maxBytes,
    ...(isStream && { compress: false, exposeHeadRoute: false }),
    ...(reportsIgnored && { preValidation: keepSent }),
    handler: async (request, reply) => {
      const result = await handler.call(this, request, reply.code(status));
      if (status === 204) return reply.send();
      const whole = "data" in route ? success(result ?? null) : result;
      return reportsIgnored ? { ...(whole as object), ignored: ignoredOf(route, request.sent) } : whole;
    },
  });
}

async function keepSent(request: FastifyRequest): Promise<void> {
  request.sent = { body: request.body, query: request.query };
}

/** All the JSON that a route answers with, if it answers with JSON. */
export function answerSchemaOf(route: Route): v.GenericSchema | undefined {
  const declared = "data" in route ? successSchema(route.data) : "answer" in route ? route.answer : undefined;
  const ignored = ignoredSchemaOf(route);
  if (!declared || !ignored) return declared;
  return v.object({ ...(declared as v.ObjectSchema<v.ObjectEntries, undefined>).entries, ignored });
}

export function nothingHere(): Refusal {
  return new Refusal("not_found", m.nothing_here());
}
