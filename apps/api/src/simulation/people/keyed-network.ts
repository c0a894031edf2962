import type { Random } from "@hamper/domain/solver/random";
import { insistWithKey } from "./insist.ts";
import type { Network, Sent } from "./network.ts";

/** Like the screens, it gives each write a key, and sends it again under that key until something answers. */
export function keyedNetwork(network: Network, random: Random): Network {
  return (sent) =>
    needsKey(sent)
      ? insistWithKey(random, (key) =>
          network({ ...sent, headers: { ...sent.headers, "idempotency-key": key } }),
        )
      : network(sent);
}

/** A tap is known by its id, and a position is not sent again. The integrator stands for a program that keys only its bookings and its money. */
function needsKey({ method, url, headers, from }: Sent): boolean {
  if (method === "GET" || "idempotency-key" in headers) return false;
  return from.role !== "integrator" && !["/api/taps", "/api/claims", "/api/van/position"].includes(url);
}
