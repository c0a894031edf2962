import type { ListedStop, Listing } from "../orders/listing.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { addDays, type IsoDate } from "../time/dubai-time.ts";
import type { BoardFilter } from "./board-page.ts";
import { type Board, boardStatusOf, nextLeg } from "./boards.ts";

/** False only if the order is in none of a board's rows and counters. It cannot tell what a search finds. */
export function mayBeOnBoard(board: Board, filter: BoardFilter, listing: Listing, today: IsoDate): boolean {
  const { stage } = listing;
  const legs = board === "today" || board === "schedule" ? legKinds : [nextLeg(stage)];
  return legs
    .map((leg) => listing[leg])
    .some(
      (stop) =>
        boardStatusOf(board, { stage, legStatus: stop.status }) !== undefined &&
        (board !== "today" || isTodays(stop, today)) &&
        mayPass(stop, filter),
    );
}

function isTodays({ day, status, finishedOn }: ListedStop, today: IsoDate): boolean {
  return finishedOn ? day === today || finishedOn >= today : day <= today || status === "in_progress";
}

/** With an hour, the date is the clock's, and may be the night of the day before. */
function mayPass({ day, technicianId }: ListedStop, { technician, date, hour }: BoardFilter): boolean {
  const isOnDate = !date || day === date || (hour !== undefined && addDays(day, 1) === date);
  return isOnDate && (!technician || technician.toLowerCase() === technicianId);
}
