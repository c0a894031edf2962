import type * as v from "valibot";
import type { NeedsNoKey } from "./once.ts";
import type { RouteName, routes } from "./routes.ts";

export type Declared<Name extends RouteName> = (typeof routes)[Name];

/** The routes that answer `{success, data}`. The others are reached by their address. */
export type JsonRouteName = {
  [Name in RouteName]: Declared<Name> extends { data: unknown } | { answer: unknown } ? Name : never;
}[RouteName];

/**
 * What a caller gives a route: whichever of `params`, `query`, `headers`, `body` and `file` it declares.
 * A write also takes a `key`, its `Idempotency-Key`, which makes a repeat count once.
 * It takes one name at a time, or the compiler would pair every route's address with every route's content.
 */
export type Input<Name extends RouteName> = Name extends unknown
  ? Address<Name> & ContentOf<Declared<Name>> & { key?: Name extends `GET ${string}` ? never : string }
  : never;

/** A write needs a `key`, unless its body holds one, or it is safe to repeat as it is. */
export type KeyFor<Name extends RouteName> = Name extends `GET ${string}` | NeedsNoKey
  ? unknown
  : "key" extends keyof Body<Name>
    ? [Body<Name>] extends [never]
      ? { key: string }
      : unknown
    : { key: string };

export type Address<Name extends RouteName> = Name extends unknown ? AddressOf<Declared<Name>> : never;

/** The query that a caller gives a route. */
export type Query<Name extends RouteName> =
  Declared<Name> extends { query: infer Schema extends v.GenericSchema } ? Texts<Schema> : never;

/** The JSON that a caller sends to a route. */
export type Body<Name extends RouteName> =
  Declared<Name> extends { body: infer Schema extends v.GenericSchema } ? v.InferInput<Schema> : never;

/** What a caller gets from a route: the answer's data, or the whole of a page or of a changed order. */
export type Result<Name extends RouteName> = ResultOf<Declared<Name>>;

/** The input may be left out if nothing in it is required. */
export type Arguments<Given> = Record<never, never> extends Given ? [input?: Given] : [input: Given];

type AddressOf<Route> = (Route extends { params: infer Schema extends v.GenericSchema }
  ? { params: Texts<Schema> }
  : { params?: never }) &
  (Route extends { query: infer Schema extends v.GenericSchema }
    ? Part<"query", Texts<Schema>>
    : { query?: never });

type ContentOf<Route> = (Route extends { headers: infer Schema extends v.GenericSchema }
  ? Part<"headers", v.InferInput<Schema>>
  : { headers?: never }) &
  (Route extends { body: infer Schema extends v.GenericSchema }
    ? { body: v.InferInput<Schema> }
    : { body?: never }) &
  (Route extends { upload: unknown } ? { file: Blob } : { file?: never });

type Part<Key extends string, Fields> =
  Record<never, never> extends Fields ? { [_ in Key]?: Fields } : { [_ in Key]: Fields };

/** An address carries only text. What is read as a number may be given as one, and what is optional may be blank. */
type Texts<Schema extends v.GenericSchema, Sent = v.InferInput<Schema>, Read = v.InferOutput<Schema>> = {
  [Key in keyof Sent]:
    | Sent[Key]
    | Extract<Read[Key & keyof Read], number>
    | (undefined extends Sent[Key] ? null | "" : never);
};

type ResultOf<Route> = Route extends { data: infer Data extends v.GenericSchema }
  ? v.InferOutput<Data>
  : Route extends { answer: v.GenericSchema<unknown, infer Answer extends { data: unknown }> }
    ? Answer extends { nextCursor: unknown } | { eventId: unknown }
      ? Answer
      : Answer["data"]
    : never;
