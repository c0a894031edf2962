import { sumOf } from "@hamper/domain/sum-of";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** The last step is the orders that visits saved, each once. No visit is invented, and the sources earn what the overview says. */
export const funnelAgrees: Invariant = () => {
  const bookedByVisit = new Set<string>();
  const visits = new Map<string, number>();

  return async function* ({ exchanges, present, laundries }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer } of exchanges) {
      if (sent.url.startsWith("/api/funnel/progress"))
        visits.set(sent.from.laundry, (visits.get(sent.from.laundry) ?? 0) + 1);
      if (answer.status !== 201 || !/^\/api\/orders(\?|$)/.test(sent.url)) continue;
      const { id, alreadyBooked } = (answer.json as { data: { id: string; alreadyBooked?: true } }).data;
      if (JSON.parse(String(sent.body)).visit && !alreadyBooked) bookedByVisit.add(id);
    }

    for (const { id, slug, api, period: query } of laundries) {
      const { totals, sources } = await api("GET /api/reports/funnel", { query });
      const saved = present.filter(({ order }) => order.partner_id === id && bookedByVisit.has(order.id));
      if (totals.booked !== saved.length)
        yield {
          fault: `The funnel of ${slug} has ${totals.booked} bookings, where visits saved ${saved.length}`,
        };
      if (totals.started > (visits.get(slug) ?? 0))
        yield { fault: `The funnel of ${slug} has ${totals.started} visits, more than were made` };

      const earned = sumOf(sources, ({ revenueFils }) => revenueFils);
      const { revenueFils } = (await api("GET /api/overview", { query })).current.totals;
      if (earned !== revenueFils)
        yield { fault: `The sources of ${slug} earned ${earned} fils, and the overview says ${revenueFils}` };
    }
  };
};
