import type { PriceListItem } from "@hamper/domain/billing/price-list";
import type { Settings } from "@hamper/domain/partners/settings";
import type { Zone } from "@hamper/domain/zones/zone";
import { type SQL, sql } from "drizzle-orm";
import { rowsOf } from "../../platform/database/rows-of.ts";
import type { Server } from "./server.ts";

export type SeenEvent = {
  id: number;
  event: string;
  at: string;
  details: { undone?: { eventId: number }; edited?: string[] };
};
export type SeenLeg = Record<string, unknown> & {
  kind: string;
  current: boolean;
  date: string;
  evening: string | null;
  start_minute: number;
  end_minute: number;
};

export type SeenEntry = { id: number; key: string; method: string; fils: number };

/** What the laundry offers at an order's address. */
export type Offered = Settings & {
  priceList: PriceListItem[];
  termsVersion: number | null;
  zone: Zone | null;
  deliveryZone: Zone | null;
};

/** An order's rows as they stood at one moment. `earlier` is how it was last seen before that. */
export type Sighting = {
  order: Record<string, unknown> & {
    id: string;
    link_token: string;
    flags: string[];
    contact: { phoneNumber: string; email: string };
  };
  legs: SeenLeg[];
  history: SeenEvent[];
  offered: Offered;
  /** The money recorded on a practice order, which goes with it when it is deleted. */
  practiceEntries: SeenEntry[];
  earlier?: Sighting;
};

const zoneAt = (address: SQL): SQL => sql`(
  select listed from jsonb_array_elements(settings -> 'zones') listed
  where listed -> 'id' = (
    select jsonb_path_query_first(areas, '$[*] ? (@.name == $area).zoneId', '{"area": ""}' || coalesce(${address}, '{}'))
    from area_lists where partner_id = partners.id))`;

const offered = sql`
  select settings || jsonb_build_object('priceList', entries, 'termsVersion', partners.terms_version,
    'zone', ${zoneAt(sql`address`)}, 'deliveryZone', ${zoneAt(sql`coalesce(delivery_address, address)`)})
  from partners join price_lists on partner_id = partners.id where partners.id = orders.partner_id`;

/** Looks into the database after each write, so that an audit can tell what that write did. */
export class Witness {
  readonly latest = new Map<string, Sighting>();
  private lastEventId = 0;
  private looking: Promise<unknown> = Promise.resolve();

  constructor(private readonly server: Server) {}

  /** The orders whose history has grown since the last look. Two looks at once take turns. */
  look(): Promise<Sighting[]> {
    const seen = this.looking.then(async () => {
      const changed = sql`id in (select order_id from order_events where id > ${this.lastEventId})`;
      const sightings = await this.glance(changed);
      for (const sighting of sightings) {
        this.latest.set(sighting.order.id, sighting);
        this.lastEventId = Math.max(this.lastEventId, ...sighting.history.map(({ id }) => id));
      }
      return sightings;
    });
    this.looking = seen;
    return seen;
  }

  /** Some orders as they stand. Nothing is remembered. */
  async glance(where: SQL = sql`true`): Promise<Sighting[]> {
    const rows = await rowsOf<Sighting>(
      this.server.installation.db,
      sql`select to_jsonb(orders) as order,
        (select jsonb_agg(legs order by kind, attempt) from legs where order_id = orders.id) as legs,
        (select jsonb_agg(jsonb_build_object('id', id, 'event', event, 'at', at, 'details', details) order by id)
          from order_events where order_id = orders.id) as history,
        (${offered}) as offered,
        (select coalesce(jsonb_agg(jsonb_build_object('id', payments.id, 'key', key, 'method', method, 'fils', payments.amount_fils)), '[]')
          from allocations join payments on payments.id = payment_id where order_id = orders.id and orders.practice) as "practiceEntries"
      from orders where ${where} order by number`,
    );
    return rows.map((row) => ({ ...row, earlier: this.latest.get(row.order.id) }));
  }
}

/** The rows that an order's history has gained since it was last seen. */
export function newEvents({ history, earlier }: Sighting): SeenEvent[] {
  return history.slice(earlier?.history.length ?? 0);
}

/** Erasing a customer rewrites their orders, and leaves them no phone. */
export function isErased({ order }: Sighting): boolean {
  return order.contact.phoneNumber === "";
}
