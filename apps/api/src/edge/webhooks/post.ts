import { lookup } from "node:dns";
import http from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import type { Attempt, Problem } from "@hamper/domain/webhooks/delivery";
import { isInternalAddress, namesInternalAddress } from "./internal-address.ts";

export type Reply = { result: Attempt["result"]; retryAfter?: string };
type Message = { url: URL; headers: Record<string, string>; body: string };

const timeoutMs = 15_000;

class InternalAddress extends Error {}

/** Sends one request to an address that a partner chose. It follows no redirect and reads no body. */
export async function post({ url, headers, body }: Message, allowInternal: boolean): Promise<Reply> {
  if (!allowInternal && namesInternalAddress(url)) return { result: "internal_address" };
  const options = {
    method: "POST",
    headers,
    // A pooled connection would skip the lookup.
    agent: false,
    lookup: allowInternal ? undefined : publicLookup,
    signal: AbortSignal.timeout(timeoutMs),
  };
  return new Promise((resolve) => {
    (url.protocol === "https:" ? https : http)
      .request(url, options, (response) => {
        resolve({
          result: response.statusCode ?? "no_connection",
          retryAfter: response.headers["retry-after"],
        });
        response.destroy();
      })
      .on("error", (error) => resolve({ result: problemOf(error) }))
      .on("close", () => resolve({ result: "no_connection" }))
      .end(body);
  });
}

/** Checks the very addresses that the socket will use, so a name cannot answer differently the second time. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
    done(addresses.some(isInternalAddress) ? new InternalAddress() : null, found, family);
  });
};

function problemOf(error: NodeJS.ErrnoException): Problem {
  if (error instanceof InternalAddress) return "internal_address";
  if (error.name === "AbortError") return "timeout";
  if (error.syscall === "getaddrinfo") return "unknown_host";
  return /CERT|TLS|SSL|VERIFY|EPROTO/.test(error.code ?? "") ? "certificate" : "no_connection";
}
