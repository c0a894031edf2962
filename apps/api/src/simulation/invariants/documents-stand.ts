import { isDeepStrictEqual } from "node:util";
import type { LastSerials } from "@hamper/domain/invoices/numbering";
import { sql } from "drizzle-orm";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyDocument } from "./subjects.ts";

type Document = {
  name: string;
  about: string;
  customerId: string;
  content: { particulars: { lines: { name: string; nameAr: string }[] } };
};

/**
 * Each series counts 1, 2, 3, from where the owner said that the old system's ended.
 * Nothing that is printed changes once issued, but that erasing a customer rewrites typed names.
 * Its payer is its order's, which a corrected phone changes.
 */
export const documentsStand: Invariant = () => {
  let earlier: Document[] = [];
  const heard = new Set<string | undefined>();
  const lastOfOldSystem: Record<string, number> = {};

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { headers, body, laundry } of accepted<{ lastSerials: LastSerials }>(
      exchanges,
      /^\/api\/document-numbers$/,
    )) {
      if (heard.has(headers["idempotency-key"])) continue;
      heard.add(headers["idempotency-key"]);
      for (const { kind, serial } of body.lastSerials) lastOfOldSystem[`${laundry} ${kind}`] = serial;
    }

    yield* await rows<Breach>(sql`
      select 'The ' || kind || ' in place ' || place || ' is numbered ' || serial as fault, about
      from (select issued.*, row_number() over (partition by partner_id, kind order by issued.id)
        + coalesce((${JSON.stringify(lastOfOldSystem)}::text::jsonb ->> (slug || ' ' || kind))::int, 0) as place
        from (${everyDocument}) issued join partners on partners.id = partner_id) numbered
      where serial <> place order by id`);

    const documents = await rows<Document>(sql`
      select slug || '''s ' || issued.name as name, about, payer_id as "customerId", to_jsonb(issued) - 'payer_id' || jsonb_build_object(
        'shares', (select jsonb_agg(share order by order_id) from invoice_shares share where invoice_id = issued.id)) as content
      from (${everyDocument}) issued join partners on partners.id = partner_id
      order by issued.id`);
    const erased = accepted(exchanges, /^\/api\/privacy\/(.+)\/erase$/).map(({ id }) => id);
    for (const was of earlier) {
      const is = documents.find(({ name }) => name === was.name);
      const expected = is && erased.includes(is.customerId) ? withErasedNames(was, is) : was.content;
      if (!isDeepStrictEqual(is?.content, expected))
        yield { fault: `${was.name} has ${is ? "changed" : "gone"}`, about: was.about };
    }
    earlier = documents;
  };
};

function withErasedNames({ content }: Document, erased: Document): Document["content"] {
  const lines = content.particulars.lines.map((line, index) => {
    const { name = "", nameAr = "" } = erased.content.particulars.lines[index] ?? {};
    return ["Other item", "Other service"].includes(name) ? { ...line, name, nameAr } : line;
  });
  return { ...content, particulars: { ...content.particulars, lines } };
}
