import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Entry = { id: number; undone: number | null; event: string; from: string | null; to: string };
type Story = { about: string; stage: string; entries: Entry[] };

const road =
  `new quote_required quote_sent confirmed pickup_dispatched pickup_started picked_up cleaning ready
  out_for_delivery pending_confirmation delivered completed`.split(/\s+/);

/** The only ways back: for each event, the moves that it may make. */
const waysBack: Record<string, RegExp> = {
  // A stop that loses its technician has to be dispatched again.
  assign:
    /^(pickup_dispatched confirmed|pickup_started (pickup_dispatched|confirmed)|out_for_delivery ready)$/,
  fail_pickup: /^pickup_\w+ confirmed$/,
  reschedule: /^(pickup_\w+ confirmed|out_for_delivery ready)$/,
  mend_carry_over: /^(ready (cleaning|picked_up)|cleaning picked_up)$/,
  rework: /^ready cleaning$/,
  fail_delivery: /^out_for_delivery ready$/,
  dispute_delivery: /^pending_confirmation ready$/,
  // The driver's word takes the place of the office's.
  accept_claim:
    /^(cancelled (picked_up|pending_confirmation)|pick\w+ (confirmed|pickup_\w+)|(out_for_delivery|pending_confirmation|delivered|completed) (ready|out_for_delivery)|completed delivered)$/,
  // A payment was voided, or taken back as a mistake.
  refund: /^completed delivered$/,
  correct_entry: /^completed delivered$/,
};

/** An order's history runs without a break from its booking to its stage, by moves that are allowed, and only grows. */
export const historyExplains: Invariant = () => {
  const told = new Map<string, string[]>();

  return async function* ({ rows }: Evidence): AsyncGenerator<Breach> {
    const stories = await rows<Story>(sql`
      select id as about, stage, (
        select coalesce(jsonb_agg(jsonb_build_object('id', id, 'undone', details -> 'undone' -> 'eventId', 'event', event, 'from', from_stage, 'to', to_stage, 'at', at) order by id), '[]')
        from order_events where order_id = orders.id) as entries
      from orders order by number`);

    for (const { about, stage, entries } of stories) {
      let reached: string | null = null;
      for (const entry of entries) {
        const { event, from, to } = entry;
        if (from !== reached)
          yield { fault: `Nothing explains how it went from ${reached} to ${from}`, about };
        if (!isAllowed(entry, entries)) yield { fault: `${event} took it from ${from} to ${to}`, about };
        reached = to;
      }
      if (reached !== stage) yield { fault: `It is ${stage}, but its history ends at ${reached}`, about };

      const lines = entries.map((entry) => JSON.stringify(entry));
      if (told.get(about)?.some((line, index) => line !== lines[index]))
        yield { fault: "Its history was rewritten", about };
      told.set(about, lines);
    }
  };
};

function isAllowed({ event, from, to, undone }: Entry, entries: Entry[]): boolean {
  if (from === null) return event === "book" || event === "carry_over";
  if (undone) return roughly(to) === roughly(entries.find(({ id }) => id === undone)?.from);
  if (waysBack[event]?.test(`${from} ${to}`)) return true;
  if (from === "cancelled") return to === "cancelled";
  if (to === "cancelled") return road.indexOf(from) < road.indexOf("pending_confirmation");
  return road.indexOf(to) >= road.indexOf(from);
}

/** Money that came since stays, and a technician who has left gets no stop back. */
function roughly(stage?: string | null): string | undefined {
  return stage?.replace("completed", "delivered").replace("pickup_dispatched", "confirmed");
}
