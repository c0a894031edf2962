import { findLeg, type SeenStop } from "./seen-round.ts";
import { isOpen, isUnderWay, type Stop, type StopState, stopKey } from "./stop.ts";

/** "taken_away": it is no longer theirs. "taken_back": the office has reversed one of their steps. */
export type StopNews = Pick<Stop, "orderId" | "reference" | "leg"> & {
  kind: "taken_away" | "called_off" | "marked" | "taken_back";
};

const progress: Partial<Record<StopState, number>> = { started: 1, arrived: 2, completed: 3, failed: 3 };

/** What the office has done to stops that a technician had begun. They must not learn of it at the door. */
export function stopNews(before: Stop[], after: Stop[]): StopNews[] {
  return before.flatMap((was) => {
    const kind = newsOf(
      was,
      after.find((stop) => stopKey(stop) === stopKey(was)),
    );
    return kind ? { orderId: was.orderId, reference: was.reference, leg: was.leg, kind } : [];
  });
}

/** Without what is no longer true, as when the office has undone it before the technician read of it. */
export function standingNews(news: StopNews[], seen: SeenStop[], stops: Stop[]): StopNews[] {
  return news.filter((item) => {
    const [was, now] = [findLeg(seen, item), findLeg(stops.filter(isOpen), item)];
    if (!now) return item.kind !== "taken_back";
    const isAsSeen = was?.attempt === now.attempt && (progress[now.state] ?? 0) >= (progress[was.state] ?? 0);
    return item.kind !== "taken_away" && !isAsSeen;
  });
}

function newsOf(was: Stop, now: Stop | undefined): StopNews["kind"] | undefined {
  if (now && isOpen(now))
    return (progress[now.state] ?? 0) < (progress[was.state] ?? 0) ? "taken_back" : undefined;
  if (!isUnderWay(was)) return undefined;
  if (!now) return "taken_away";
  if (now.state === "called_off") return "called_off";
  return now.lastTap ? undefined : "marked";
}
