import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Entry = { event: string; from: string | null; to: string; edited: string[] | null };
type Line = Record<"kind" | "quantity" | "grams" | "unitPriceFils" | "amountFils", unknown>;
type Bill = { about: string; rates: number[]; lines: Line[]; entries: Entry[] };

/** Its work is priced when it is counted, when its services change, and when a quote is taken. A take-back may reverse any of those. */
const pricesWork = ({ event, from, edited }: Entry): boolean =>
  ["itemise", "take_back", "mend_carry_over"].includes(event) ||
  from === "quote_sent" ||
  ["services", "rates"].some((part) => edited?.includes(part));

/** Express or same day also follows a new delivery day, the end of the cleaning, a late handover, the undoing of one, and a claim. */
const pricesExpress = (entry: Entry): boolean =>
  pricesWork(entry) ||
  ["reschedule", "undo", "accept_claim"].includes(entry.event) ||
  (entry.from !== entry.to && ["ready", "pending_confirmation", "delivered", "completed"].includes(entry.to));

/** An order keeps the rates of its booking, unless staff choose its new address's, and no line of it changes without an action that prices that line. */
export const billsStayPut: Invariant = () => {
  const earlier = new Map<string, Bill>();

  return async function* ({ rows }: Evidence): AsyncGenerator<Breach> {
    const bills = await rows<Bill>(sql`
      select id as about, lines,
        jsonb_build_array(express_percent, (same_day ->> 'percent')::int, tip_percent, delivery_fee_fils, minimum_order_fils, free_delivery_above_fils) as rates,
        (select jsonb_agg(jsonb_build_object('event', event, 'from', from_stage, 'to', to_stage, 'edited', details -> 'edited') order by id)
          from order_events where order_id = orders.id) as entries
      from orders order by number`);

    for (const bill of bills) {
      const { about } = bill;
      const was = earlier.get(about) ?? bill;
      const since = bill.entries.slice(was.entries.length);
      const changed = (express: boolean): boolean => figures(was, express) !== figures(bill, express);
      const isRezoned =
        bill.entries.some(({ edited }) => edited?.includes("rates")) && since.some(pricesWork);
      if (!isDeepStrictEqual(was.rates, bill.rates) && !isRezoned)
        yield { fault: `Its rates went from ${was.rates} to ${bill.rates}`, about };
      if ((changed(false) && !since.some(pricesWork)) || (changed(true) && !since.some(pricesExpress)))
        yield { fault: "Its lines changed, though nothing priced them", about };
      earlier.set(about, bill);
    }
  };
};

/** Of the surcharge, or of all the others. Names are left out, because erasing a customer rewrites typed ones. */
function figures({ lines }: Bill, express: boolean): string {
  const chosen = lines.filter(({ kind }) => (kind === "express" || kind === "same_day") === express);
  return JSON.stringify(chosen, ["kind", "quantity", "grams", "unitPriceFils", "amountFils"]);
}
