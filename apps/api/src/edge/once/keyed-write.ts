import { parseInput } from "@hamper/domain/input/parse-input";
import { hasKeyInBody, isAnsweredOnce } from "@hamper/domain/routes/once";
import { IdempotencyHeaders } from "@hamper/domain/routes/parts";
import { and, eq } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { bookingKeyOf } from "../../orders/life-cycle/idempotency.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";

export type KeyedWrite = {
  id: string;
  partnerId: string | null;
  requestHash: string;
  /** What its answer is sealed under. The installation's secret is part of it, since a key may be easy to guess. */
  secret: string;
  /** It counts once by the `key` in its body, so it is run again when its first answer cannot be had. */
  repeatable: boolean;
};

type Owner = { name: string; partnerId: string | null };

/** What is remembered of this request, if it is to be answered once. */
export async function keyedWrite(
  installation: Installation,
  request: FastifyRequest,
): Promise<KeyedWrite | undefined> {
  const { config, url } = request.routeOptions;
  if (!config.declaration || !isAnsweredOnce(`${request.method} ${url}`, config.declaration)) return;
  const repeatable = hasKeyInBody(config.declaration);
  // Our own screens go by the body's key alone, whose refusals are worded for a person.
  if (repeatable && request.caller?.actor.kind !== "api_key") return;
  const key = parseInput(IdempotencyHeaders, request.headers)["idempotency-key"];
  if (!key) return;
  const content = contentOf(request);
  const owner = await ownerOf(installation.db, request, key);
  if (!owner) return;
  // Strangers cannot be told apart, so a key of theirs is only ever compared with the very same request.
  const ownKey = `${owner.name || fingerprint(`${installation.secret} ${content}`)} ${key}`;
  const secret = `${installation.secret} ${ownKey}`;
  return {
    id: fingerprint(ownKey),
    partnerId: owner.partnerId,
    requestHash: fingerprint(`${secret} ${content}`),
    secret,
    repeatable,
  };
}

/** The language is no part of it, and nor are the order's version and balance, which the first try has itself changed. */
function contentOf({ method, routeOptions, params, query, body }: FastifyRequest): string {
  const asked = { ...(query as object), lang: undefined };
  const sent = Buffer.isBuffer(body)
    ? body.toString("base64")
    : { ...(body as object), version: undefined, expectedBalanceFils: undefined };
  return JSON.stringify([method, routeOptions.url, params, asked, sent]);
}

async function ownerOf(db: Database, request: FastifyRequest, key: string): Promise<Owner | undefined> {
  const { caller, params, routeOptions } = request;
  if (routeOptions.url?.startsWith("/api/order-links/:token")) {
    const { token } = params as { token: string };
    const [order] = await db
      .select({ partnerId: orders.partnerId })
      .from(orders)
      .where(eq(orders.linkToken, token));
    const name = caller?.actor.kind === "api_key" ? `${caller.actor.id} ${token}` : token;
    return order && { name, partnerId: order.partnerId };
  }
  if (!caller) return { name: "", partnerId: null };

  const { actor, partner } = caller;
  if (actor.kind === "api_key") {
    // A program may send the key of a booking with every later call about it. There it names no one request.
    const booked = and(eq(orders.partnerId, partner.id), eq(orders.requestKey, bookingKeyOf(actor, key)));
    if ((await db.$count(orders, booked)) > 0) return;
  }
  return { name: "id" in actor ? actor.id : "", partnerId: partner.id };
}
