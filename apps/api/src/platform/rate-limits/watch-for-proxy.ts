import { dayMs } from "@hamper/domain/time/dubai-time";
import type { FastifyInstance, FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import type { Installation } from "../installation/installation.ts";

declare module "fastify" {
  interface FastifyInstance {
    /** Whether visitors reach this server through a proxy that it does not trust, and so share one address. */
    hasUntrustedProxy(request: FastifyRequest): boolean;
  }
}

const advice =
  "Requests are arriving through a proxy, and TRUST_PROXY is not set, so all visitors share one rate limit. " +
  "Set TRUST_PROXY to the number of proxies in front of Hamper, usually 1, and restart.";

/** Tells the host, once a day, of a proxy that TRUST_PROXY does not count. */
export function watchForProxy(app: FastifyInstance, { config, now }: Installation): void {
  let seenAt = Number.NEGATIVE_INFINITY;
  const seenToday = (): boolean => now().getTime() - seenAt < dayMs;

  // Hamper itself never speaks HTTPS.
  app.decorate("hasUntrustedProxy", (request) => {
    const proxied = seenToday() || isForwarded(request) || config.origin.startsWith("https:");
    return proxied && config.trustedProxies === 0;
  });
  if (config.trustedProxies > 0) return;

  app.addHook("onRequest", async (request) => {
    if (!isForwarded(request) || seenToday() || !isNearby(request.ip)) return;
    seenAt = now().getTime();
    app.log.warn(advice);
  });
}

function isForwarded({ headers }: FastifyRequest): boolean {
  return Boolean(headers["x-forwarded-for"] ?? headers.forwarded ?? headers["x-real-ip"]);
}

/** Anyone can send those headers, and a stranger must not talk the host into trusting them. */
function isNearby(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() !== "unicast";
}
