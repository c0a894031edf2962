import type { ApiRequest } from "@hamper/domain/routes/client";
import type { FastifyInstance } from "fastify";

export type Role = "customer" | "clerk" | "driver" | "integrator" | "owner";

/** Who is calling, and the slug of the laundry that they deal with. */
export type Sender = { name: string; role: Role; laundry: string };

export type Sent = ApiRequest & { from: Sender; remoteAddress: string };

/** A file has no `json`. */
export type Answer = { status: number; json: unknown; cookies: { name: string; value: string }[] };

/** Carries a request to the server. When no answer comes back, it throws an "unreachable" `ApiError`. */
export type Network = (sent: Sent) => Promise<Answer>;

/** A network that never fails, to whichever app is running. */
export function injectInto(app: () => FastifyInstance): Network {
  return async ({ method, url, headers, body, remoteAddress }) => {
    const payload = body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : body;
    const response = await app().inject({ method, url, headers, payload, remoteAddress });
    const json = String(response.headers["content-type"]).includes("json") ? response.json() : null;
    return { status: response.statusCode, json, cookies: response.cookies };
  };
}
