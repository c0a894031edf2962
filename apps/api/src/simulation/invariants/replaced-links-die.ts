import { ApiError } from "@hamper/domain/routes/client";
import type { Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** A corrected phone or email gives an order a new link, and the old one never opens anything again. */
export const replacedLinksDie: Invariant = () => {
  const orderOfDead = new Map<string, string>();

  return async function* ({ exchanges, present, laundries }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer, seen } of exchanges) {
      const about = orderOfDead.get(/order-links\/([\w-]+)/.exec(sent.url)?.[1] ?? "");
      if (about && answer.status !== 404)
        yield { fault: `Its replaced link answered ${sent.method} with ${answer.status}`, about };
      yield* seen.flatMap(keptLink);
      for (const { order, earlier } of seen)
        if (earlier && earlier.order.link_token !== order.link_token)
          orderOfDead.set(earlier.order.link_token, order.id);
    }
    yield* present.flatMap(keptLink);

    for (const [token, about] of orderOfDead) {
      const page = await laundries[0]
        ?.api("GET /api/order-links/:token/tracking", { params: { token } })
        .catch((error) => {
          if (!(error instanceof ApiError && error.code === "not_found")) throw error;
        });
      if (page) yield { fault: "Its replaced link opens again", about };
    }
  };
};

function keptLink({ order, earlier }: Sighting): Breach[] {
  if (earlier?.order.link_token !== order.link_token) return [];
  const [was, is] = [earlier.order.contact, order.contact];
  const isCorrected = was.phoneNumber !== is.phoneNumber || (was.email !== "" && was.email !== is.email);
  return isCorrected
    ? [{ fault: "Its phone or email was corrected, yet it kept its link", about: order.id }]
    : [];
}
