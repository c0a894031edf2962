import { addDays, weekdayOf } from "@hamper/domain/time/dubai-time";
import { newEvents, type Offered, type SeenLeg, type Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** A slot that is booked or moved to lies in the hours of its working day, on a day of its zone, unless staff override that. */
export const soldOnlyWhenOpen: Invariant = () =>
  async function* ({ exchanges, present }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer, seen } of exchanges) {
      const { deliveryDetails, override } = JSON.parse(String(sent.body ?? "{}"));
      if (!deliveryDetails || override) continue;
      // A series' repeat, which a job may have booked meanwhile, is in no answer.
      yield* seen
        .filter(({ order }) => JSON.stringify(answer.json).includes(order.link_token))
        .flatMap(judge);
    }
    yield* present.filter((now) => newEvents(now).length === 0).flatMap(judge);
  };

function judge({ order, legs, offered, earlier }: Sighting): Breach[] {
  const slotOf = (leg: SeenLeg): string => `${leg.kind} on ${leg.date} from minute ${leg.start_minute}`;
  const held = earlier?.legs.map(slotOf) ?? [];
  return legs
    .filter((leg) => leg.current && !held.includes(slotOf(leg)))
    .flatMap((leg) => {
      const fault = whyNot(leg, offered);
      return fault ? { fault: `Its ${slotOf(leg)} ${fault}`, about: order.id } : [];
    });
}

function whyNot(
  leg: SeenLeg,
  { openingHours, closedDates, specialHours, ...zones }: Offered,
): string | undefined {
  const day = leg.evening ?? leg.date;
  const usual = closedDates.includes(day) ? null : openingHours[weekdayOf(day)];
  if (!usual) return "is on a closed day";
  const zone = leg.kind === "pickup" ? zones.zone : zones.deliveryZone;
  if (zone && !zone.weekdays.includes(weekdayOf(day))) return `is on a day with no van in ${zone.name}`;

  const {
    opens,
    closes,
    breaks = [],
  } = specialHours.find(({ from, to }) => from <= day && day <= to)?.hours ?? usual;
  const minuteOf = (time: string): number =>
    60 * Number(time.slice(0, 2)) + Number(time.slice(3)) + (time < opens ? 1440 : 0);
  const night = leg.date === addDays(day, 1) ? 1440 : 0;
  const [start, end] = [leg.start_minute + night, leg.end_minute + night];
  if (start < minuteOf(opens) || end > minuteOf(closes)) return "is outside the hours";
  return breaks.some(({ from, to }) => start < minuteOf(to) && end > minuteOf(from))
    ? "is in a break"
    : undefined;
}
