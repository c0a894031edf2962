import type { Failure } from "@hamper/domain/answer";
import { routes } from "@hamper/domain/routes/routes";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { NotedRequest } from "./tables.ts";

const ourWords = new Set(Object.keys(routes).flatMap((name) => name.split("/").slice(1)));
const idOrNumber = /^([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(H|INV|RCT|CN)-\d{1,7}(\.pdf)?)$/i;
const fieldName = /^[a-z][a-z_-]*(\.([a-z][a-z_-]*|\d{1,4}))*$/i;
const maxSegments = 8;
const maxFieldLength = 100;

/** What may be kept of a request. Whatever its sender wrote freely is left out, as it may be a name, a phone or a token. */
export function noteRequest(
  { id, method, url, failure }: FastifyRequest,
  reply: FastifyReply,
  at: Date,
): NotedRequest {
  return {
    id,
    at,
    method,
    path: pathOf(url),
    status: reply.statusCode,
    code: failure?.code ?? null,
    field: fieldOf(failure),
    error: failure?.code === "forbidden" || failure?.code === "unauthenticated" ? failure.error : null,
    durationMs: Math.round(reply.elapsedTime),
  };
}

function pathOf(url: string): string {
  const segments = url.replace(/\?.*/s, "").split("/", maxSegments);
  // The word after /api is kept even when it is not ours, so that a misspelt route can be seen.
  const isRouteWord = (segment: string, index: number): boolean =>
    ourWords.has(segment) || (index === 2 && segments[1] === "api" && /^[a-z-]{1,30}$/.test(segment));
  return segments
    .map((segment, index) =>
      !segment || isRouteWord(segment, index) || idOrNumber.test(segment) ? segment : "…",
    )
    .join("/");
}

function fieldOf(failure: Failure | undefined): string | null {
  const field = failure?.field ?? "";
  return field.length <= maxFieldLength && fieldName.test(field) ? field : null;
}
