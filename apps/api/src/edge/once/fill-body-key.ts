import { createHash } from "node:crypto";
import { parseInput } from "@hamper/domain/input/parse-input";
import { isRecord } from "@hamper/domain/merging/same";
import { hasKeyInBody } from "@hamper/domain/routes/once";
import { IdempotencyHeaders } from "@hamper/domain/routes/parts";
import type { FastifyRequest } from "fastify";

/** A program's `Idempotency-Key` stands in for a `key` that its body leaves out. */
export function fillBodyKey({ routeOptions, caller, headers, body }: FastifyRequest): void {
  const { declaration } = routeOptions.config;
  if (!declaration || !hasKeyInBody(declaration) || caller?.actor.kind !== "api_key") return;
  if (!isRecord(body) || "key" in body) return;
  const header = parseInput(IdempotencyHeaders, headers)["idempotency-key"];
  if (header) body.key = uuidOf(`${caller.actor.id} ${header}`);
}

/** Version 8 is the one for a UUID made in a way of one's own. */
function uuidOf(text: string): string {
  const hex = createHash("sha256").update(text).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
