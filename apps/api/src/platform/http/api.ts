import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { Id, line } from "@hamper/domain/input/fields";
import { parseInput } from "@hamper/domain/input/parse-input";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import type { FastifyBaseLogger, FastifyInstance, FastifyTypeProvider } from "fastify";
import * as v from "valibot";

interface Valibot extends FastifyTypeProvider {
  validator: this["schema"] extends v.GenericSchema ? v.InferOutput<this["schema"]> : unknown;
  serializer: this["schema"] extends v.GenericSchema ? v.InferOutput<this["schema"]> : unknown;
}

/** Fastify, with each route's request and answer typed by its Valibot schemas. */
export type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, Valibot>;

export const IdParams = v.object({ id: Id });

/** A key is the same quoted or bare. */
export const IdempotencyHeaders = v.looseObject({
  "idempotency-key": v.optional(
    v.pipe(
      line(255),
      v.transform((key) => key.replace(/^"(.*)"$/, "$1")),
    ),
  ),
});

export function withValibot(app: FastifyInstance): Api {
  app.setValidatorCompiler<v.GenericSchema>(({ schema, httpPart }) => (input: unknown) => {
    try {
      return { value: parseInput(schema, input) };
    } catch (error) {
      // An address with a malformed id names nothing, just as one with an unknown id does.
      return { error: httpPart === "params" ? nothingHere() : (error as Error) };
    }
  });
  // The type checker holds answers to their schemas, and so do the tests.
  app.setSerializerCompiler(() => JSON.stringify);
  return app.withTypeProvider<Valibot>();
}

export function nothingHere(): Refusal {
  return new Refusal("not_found", m.nothing_here());
}
