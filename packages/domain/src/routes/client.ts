import type { Failure, Success } from "../answer.ts";
import type { RefusalCode } from "../refusal.ts";
import type { Arguments, Input, JsonRouteName, KeyFor, Result } from "./call.ts";
import { methodAndPath } from "./route.ts";
import { type AnyAddress, fillPath } from "./url-of.ts";

/** A request that failed. Its `code` is "unreachable", with no message, when Hamper itself did not answer. */
export class ApiError extends Error {
  constructor(
    readonly code: RefusalCode | "unreachable",
    message = "",
    readonly field?: string,
  ) {
    super(message);
  }
}

export type ApiRequest = {
  method: ReturnType<typeof methodAndPath>[0];
  url: string;
  headers: Record<string, string>;
  body?: string | Blob;
};

/** Sends a request and returns its answer's JSON. `options` is whatever else the call was given, such as a signal. */
export type Transport<Options> = (request: ApiRequest, options: Options) => Promise<unknown>;

/** Calls a route by its name. It returns its `Result`, and throws an `ApiError`. */
export type Client<Options = unknown> = <Name extends JsonRouteName>(
  name: Name,
  ...input: Arguments<Input<Name> & Options>
) => Promise<Result<Name>>;

/** A client for a screen, on which a write does not compile without its key. */
type KeyedClient<Options = unknown> = <Name extends JsonRouteName>(
  name: Name,
  ...input: Arguments<Input<Name> & KeyFor<Name> & Options>
) => Promise<Result<Name>>;

type AnyInput = AnyAddress & { headers?: Record<string, string>; key?: string; body?: unknown; file?: Blob };

/** It takes only types from the declarations, so a bundle gains none of their schemas. */
export function createClient<Options = unknown>(send: Transport<Options>): Client<Options> {
  return callerOver(send) as Client<Options>;
}

export function createKeyedClient<Options>(send: Transport<Options>): KeyedClient<Options> {
  return callerOver(send) as KeyedClient<Options>;
}

function callerOver<Options>(send: Transport<Options>): (name: string, input?: AnyInput) => Promise<unknown> {
  return async (name, input = {}) => {
    const { params, query, headers, key, body, file, ...options } = input;
    const [method, path] = methodAndPath(name);
    const type = file?.type ?? (body === undefined ? "" : "application/json");
    const request = {
      method,
      url: fillPath(path, { params, query }),
      headers: { ...(type && { "content-type": type }), ...(key && { "idempotency-key": key }), ...headers },
      body: file ?? JSON.stringify(body),
    };
    const answer = await send(request, options as Options);
    assertSuccess(answer);
    return "nextCursor" in answer || "eventId" in answer ? answer : answer.data;
  };
}

/** Throws the `ApiError` that a failed answer describes. */
export function assertSuccess(json: unknown): asserts json is Success<unknown> {
  const answer = json as Success<unknown> | Failure;
  if (!answer.success) throw new ApiError(answer.code ?? "unreachable", answer.error, answer.field);
}
