import { isCurrent, type Leg, wasAssignedInTime, wasOnTime } from "../orders/leg.ts";
import { hasReached } from "../orders/stages.ts";
import { dayMs, dubaiDate, hourMs } from "../time/dubai-time.ts";
import { type Award, award } from "./ledger.ts";
import { lateAttempts, type OrderRecord, stepPast } from "./order-record.ts";
import type { DayCounts, Tally } from "./tally.ts";

/** What one order has earned one person. It is their job once it has a `deliveredAt`. */
export type Earning = { personId: string; dayCounts: DayCounts[]; awards: Award[]; deliveredAt: Date | null };

type Share = { at: Date; counts?: Partial<Record<keyof Tally, number | boolean>>; award?: Award };

/** Who has earned what from an order as it now stands. How often it was asked, or undone, makes no difference. */
export function earningsOf(order: OrderRecord): Earning[] {
  const accepterId = stepPast(order, "confirmed")?.personId;
  const legs = order.attempts.filter(isCurrent);
  const workerIds = [accepterId, ...legs.map((leg) => leg.technicianId)];
  const quote = order.history.find(({ event }) => event === "send_quote");
  const handedOverAt = legs.find((leg) => leg.kind === "delivery")?.finishedAt ?? null;

  return [...new Set([...workerIds, quote?.personId])].flatMap((personId) => {
    if (!personId) return [];
    const worked = workerIds.includes(personId);
    const deliveredAt = worked && hasReached(order.stage, "delivered") ? handedOverAt : null;
    const shares: Share[] = [
      ...(quote?.personId === personId ? [quoteShare(order, quote.at)] : []),
      ...(worked ? acceptanceShares(order, personId) : []),
      ...arrivalShares(order, personId),
      ...(deliveredAt ? [jobShare(order, personId, deliveredAt), ...ratingShares(order)] : []),
    ];
    const awards = shares.flatMap((share) => share.award ?? []);
    return { personId, deliveredAt, awards, dayCounts: shares.flatMap(toDayCounts) };
  });
}

function quoteShare({ createdAt }: OrderRecord, at: Date): Share {
  return { at, counts: { promptQuotes: at.getTime() - createdAt.getTime() <= dayMs } };
}

function acceptanceShares(order: OrderRecord, personId: string): Share[] {
  const acceptance = stepPast(order, "confirmed");
  if (!acceptance) return [];
  const { at } = acceptance;
  if (order.stage === "cancelled") return [{ at, counts: { cancelled: 1 } }];
  return acceptance.personId === personId
    ? [{ at, counts: { accepted: 1 }, award: award("accept", at) }]
    : [];
}

function arrivalShares(order: OrderRecord, personId: string): Share[] {
  const late = lateAttempts(order).filter((leg) => leg.technicianId === personId);
  return order.attempts.flatMap((leg) => {
    const { kind, outcome, technicianId, finishedAt } = leg;
    return outcome === "completed" &&
      finishedAt &&
      (!leg.carriedOver || wasOnTime(leg)) &&
      technicianId === personId &&
      !late.some((other) => other.kind === kind)
      ? { at: finishedAt, award: award(`on_time_${kind}`, finishedAt) }
      : [];
  });
}

/** People answer for the legs that they drove, or for both if they drove none. */
function jobShare(order: OrderRecord, personId: string, deliveredAt: Date): Share {
  const drove = order.attempts.some((leg) => isCurrent(leg) && leg.technicianId === personId);
  const isTheirs = (leg: Leg): boolean => !drove || leg.technicianId === personId;
  const legs = order.attempts.filter(isCurrent).filter(isTheirs);
  const recorded = legs.filter((leg) => wasRecordedByTechnician(order, leg));
  const isDelivery = (leg: Leg): boolean => leg.kind === "delivery";

  const onTime = !lateAttempts(order).some(isTheirs);
  const confirmedAt = stepPast(order, "delivered")?.at ?? deliveredAt;
  const closingMs = confirmedAt.getTime() - deliveredAt.getTime();
  return {
    at: deliveredAt,
    award: award("job", confirmedAt),
    counts: {
      jobs: 1,
      onTimeJobs: onTime,
      rescheduledJobs: order.attempts.some(({ outcome }) => outcome === "rescheduled"),
      jobsWithComplaint: order.complained,
      perfectJobs: onTime && !order.complained && (order.rating?.stars ?? 5) >= 4,
      closedInAnHour: closingMs <= hourMs,
      closedInADay: closingMs <= dayMs,
      legs: legs.length,
      legsAssignedInTime: legs.filter(wasAssignedInTime).length,
      legsRecordedByTechnician: recorded.length,
      deliveries: legs.some(isDelivery),
      deliveriesMarkedByTechnician: recorded.some(isDelivery),
    },
  };
}

function wasRecordedByTechnician(order: OrderRecord, { kind, technicianId, finishedAt }: Leg): boolean {
  const finish = stepPast(order, kind === "pickup" ? "picked_up" : "pending_confirmation");
  const claimed = order.history.some(
    ({ event, details }) =>
      event === "accept_claim" && details?.leg === kind && details.tap?.at === finishedAt?.toISOString(),
  );
  return technicianId !== null && (claimed || finish?.personId === technicianId);
}

function ratingShares({ rating }: OrderRecord): Share[] {
  if (!rating) return [];
  const { stars, at } = rating;
  const counts = { ratings: 1, stars, fiveStarRatings: stars === 5 };
  return [{ at, counts, award: stars === 5 ? award("five_stars", at) : undefined }];
}

function toDayCounts({ at, counts = {} }: Share): DayCounts[] {
  const counted = Object.entries(counts).flatMap(([name, count]) => (count ? [[name, Number(count)]] : []));
  return counted.length > 0 ? [{ date: dubaiDate(at), counts: Object.fromEntries(counted) }] : [];
}
