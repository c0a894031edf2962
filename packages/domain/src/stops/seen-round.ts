import { fingerprint } from "../input/fingerprint.ts";
import { arrangeStops } from "./arrange-stops.ts";
import { isOpen, type Round, type Stop } from "./stop.ts";

export type HeardRound = Omit<Round, "claims">;

export type SeenStop = Pick<
  Stop,
  "orderId" | "leg" | "attempt" | "reference" | "state" | "date" | "time" | "urgent"
> & {
  plannedAt: string | null;
  /** Stands for the address, which must not stay on the phone once the stop has gone. */
  place: string;
  isInVan: boolean;
};

/** A working day as its technician last knew it. News is whatever differs from this, so an Undo leaves none. */
export type SeenRound = { today: string; hours: Round["shift"]["hours"]; stops: SeenStop[] };

export type LegIdentity = Pick<Stop, "orderId" | "leg">;

/** Today's open stops, and the shift. */
export function seeRound({ now, today, shift, stops }: HeardRound): SeenRound {
  const open = arrangeStops(stops, new Date(now)).today.filter(isOpen);
  return { today, hours: shift.hours, stops: open.map(seeStop) };
}

/**
 * What a technician knows without being told: a day as it is when they first see it, and what their own taps and
 * loading did. A tap says nothing of a slot or an address, so a change to those is still news.
 */
export function keepUp(seen: SeenRound | null, round: HeardRound, tapped: LegIdentity[]): SeenRound {
  const current = seeRound(round);
  if (seen?.today !== round.today) return current;
  const own = [...tapped, ...round.stops.filter(({ lastTap }) => lastTap)];

  const kept = seen.stops.flatMap((was) => {
    const now = findLeg(current.stops, was);
    if (!findLeg(own, was)) return { ...was, isInVan: (now ?? was).isInVan };
    return now ? { ...was, state: now.state, isInVan: now.isInVan } : [];
  });
  const gained = current.stops.filter((stop) => findLeg(own, stop) && !findLeg(kept, stop));
  return { ...seen, stops: [...kept, ...gained] };
}

/**
 * A technician knows of a delivery that they load, and that its bags are in the van, whether or not the server ever
 * hears of it. So they are told if it goes, though they never read that it came.
 */
export function seeLoading(seen: SeenRound, stop: Stop): SeenRound {
  const loaded = seeStop(stop);
  if (!findLeg(seen.stops, stop)) return loaded.isInVan ? { ...seen, stops: [...seen.stops, loaded] } : seen;
  const { isInVan } = loaded;
  return { ...seen, stops: seen.stops.map((was) => (isSameLeg(was, stop) ? { ...was, isInVan } : was)) };
}

export function findLeg<Item extends LegIdentity>(items: Item[], wanted: LegIdentity): Item | undefined {
  return items.find((item) => isSameLeg(item, wanted));
}

/** A pickup or a delivery is the same stop to its technician, whichever attempt it is. */
export function isSameLeg(one: LegIdentity, other: LegIdentity): boolean {
  return one.orderId === other.orderId && one.leg === other.leg;
}

function seeStop(stop: Stop): SeenStop {
  const { orderId, leg, attempt, reference, state, date, time, urgent, address } = stop;
  const place = [
    address?.street,
    address?.area,
    address?.details,
    address?.location?.lat,
    address?.location?.lng,
  ];
  return {
    ...{ orderId, leg, attempt, reference, state, date, time, urgent },
    plannedAt: stop.plannedAt ?? null,
    place: fingerprint(JSON.stringify(place)),
    isInVan: Boolean(stop.bagsLoaded),
  };
}
