import type { Declared } from "@hamper/domain/routes/call";
import type { RouteName } from "@hamper/domain/routes/routes";
import type { FastifyReply, FastifyRequest } from "fastify";
import type * as v from "valibot";

/** It gets the request as the route's schemas have parsed it, and returns what the route declares. */
export type Handler<Name extends RouteName> = (
  request: RequestTo<Name>,
  reply: FastifyReply,
) => Returned<Declared<Name>> | Promise<Returned<Declared<Name>>>;

export type RequestTo<Name extends RouteName> = FastifyRequest<{
  Params: Parsed<Declared<Name>, "params">;
  Querystring: Parsed<Declared<Name>, "query">;
  Headers: Parsed<Declared<Name>, "headers">;
  Body: Parsed<Declared<Name>, "body">;
}>;

type Parsed<Route, Part extends string> =
  Route extends Record<Part, infer Schema extends v.GenericSchema> ? v.InferOutput<Schema> : unknown;

type Returned<Route> = Route extends { data: v.NullSchema<undefined> } | { status: 204 }
  ? // biome-ignore lint/suspicious/noConfusingVoidType: such a handler may end with an operation that returns nothing
    void
  : Route extends { file: string }
    ? FastifyReply | string
    : Parsed<Route, Route extends { data: unknown } ? "data" : "answer">;
