import { type RoundChanges, roundChanges } from "@hamper/domain/stops/round-changes";
import { type HeardRound, keepUp, seeRound } from "@hamper/domain/stops/seen-round";
import { type Round, stopKey } from "@hamper/domain/stops/stop";
import { standingNews, stopNews } from "@hamper/domain/stops/stop-news";
import type { Logbook } from "./logbook.ts";

/** What the logbook must keep of a new round, for the technician to be told what has changed. */
export function newsFrom(logbook: Logbook, round: Round): Pick<Logbook, "news" | "seen"> {
  // A stop with a tap on its way has changed by that tap, or its answer will say what went wrong.
  const untouched = (logbook.stops ?? []).filter(
    (stop) => !logbook.taps.some((tap) => stopKey(tap) === stopKey(stop)),
  );
  const fresh = stopNews(untouched, round.stops);
  const unread = logbook.news.filter(({ orderId }) => !fresh.some((news) => news.orderId === orderId));
  const seen = logbook.stops && logbook.seen;
  return {
    news: standingNews([...unread, ...fresh], seen?.stops ?? [], round.stops),
    seen: keepUp(seen, round, logbook.taps),
  };
}

export function changesIn(logbook: Logbook): RoundChanges {
  const round = roundIn(logbook);
  return round && logbook.seen ? roundChanges(logbook.seen, round) : { stops: [], isReordered: false };
}

export function withNewsRead(logbook: Logbook): Partial<Logbook> {
  const round = roundIn(logbook);
  return { news: [], seen: round && seeRound(round) };
}

function roundIn({ stops, day }: Logbook): HeardRound | null {
  return stops && day && { ...day, stops };
}
