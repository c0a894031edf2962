import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

const ids = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** No answer to a channel's key has ever named an order that is not the channel's. */
export const channelsApart: Invariant = () => {
  const shown = new Map<string, string>();
  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer } of exchanges.filter((each) => each.sent.from.role === "integrator"))
      for (const id of JSON.stringify(answer.json).match(ids) ?? [])
        shown.set(`${sent.from.name} ${id}`, `${sent.method} ${sent.url}`);

    const hidden = await rows<{ name: string; id: string }>(sql`
      select api_keys.name, orders.id from api_keys join orders using (partner_id)
      where api_keys.channel_id is not null and orders.channel_id is distinct from api_keys.channel_id`);
    for (const { name, id } of hidden) {
      const by = shown.get(`${name} ${id}`);
      if (by) yield { fault: `${name} was shown another's order by ${by}`, about: id };
    }
  };
};
