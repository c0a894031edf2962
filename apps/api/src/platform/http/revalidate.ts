import type { FastifyReply, FastifyRequest } from "fastify";
import { fingerprint } from "../secrets/tokens.ts";

/** An `onSend` hook that lets a caller keep an answer. They ask again each time, so what they show is never stale. */
export async function revalidate(
  request: FastifyRequest,
  reply: FastifyReply,
  body: unknown,
): Promise<unknown> {
  if (reply.statusCode !== 200 || typeof body !== "string") return body;
  const tag = `"${fingerprint(body)}"`;
  reply.header("cache-control", "no-cache").header("etag", `W/${tag}`);
  if (!request.headers["if-none-match"]?.includes(tag)) return body;
  reply.code(304);
  return null;
}
