import { ApiError } from "@hamper/domain/routes/client";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

const idsAndReferences = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|"H-\d+"/g;

/** No answer or webhook names another laundry's order, customer or staff, and asking for its order finds nothing. */
export const laundriesApart: Invariant = () =>
  async function* ({ exchanges, deleted, rows, laundries, providers }: Evidence): AsyncGenerator<Breach> {
    const belongings = await rows<{ name: string; slug: string }>(sql`
      select name, slug from partners join (
        select id::text as name, partner_id from orders union all select '"H-' || number || '"', partner_id from orders
        union all select id::text, partner_id from customers union all select id::text, partner_id from people
      ) owned on partner_id = partners.id`);
    const ownerOf = new Map(belongings.map(({ name, slug }) => [name, slug]));
    // Each laundry counts its own references, so two may have the same one.
    const owned = new Set(belongings.map(({ name, slug }) => slug + name));
    for (const { order } of deleted.values())
      owned.add(`${laundries.find(({ id }) => id === order.partner_id)?.slug}"H-${order.number}"`);

    const heard = exchanges.map(({ sent, answer }) => ({
      slug: sent.from.laundry,
      by: `${sent.method} ${sent.url}`,
      text: JSON.stringify(answer.json),
    }));
    for (const [slug, { requests }] of providers.receivers)
      heard.push(...requests.splice(0).map(({ body }) => ({ slug, by: "a webhook", text: body })));
    for (const { slug, by, text } of heard) {
      const about = text
        .match(idsAndReferences)
        ?.find((name) => ownerOf.has(name) && !owned.has(slug + name));
      if (about) yield { fault: `${slug} was shown ${ownerOf.get(about)}'s ${about} by ${by}`, about };
    }

    const newest = await rows<{ id: string; partnerId: string }>(
      sql`select distinct on (partner_id) id, partner_id as "partnerId" from orders order by partner_id, number desc`,
    );
    for (const { id: asker, slug, api } of laundries) {
      for (const { id, partnerId } of newest) {
        const found = await api("GET /api/orders/:id", { params: { id } }).catch(nothingIfNotFound);
        if (Boolean(found) !== (asker === partnerId))
          yield {
            fault: found ? `${slug} can read another's order` : `${slug} cannot read its own order`,
            about: id,
          };
      }
    }
  };

function nothingIfNotFound(error: unknown): null {
  if (error instanceof ApiError && error.code === "not_found") return null;
  throw error;
}
