import { addDays, type IsoDate } from "../time/dubai-time.ts";
import { comesOn, leavesOutDays, type ZoneDays } from "./zone-days.ts";

const daysToChooseFrom = 2;
const daysSearched = 35;

/** The usual days, and later ones to leave a choice where a zone's van seldom comes or a holiday covers them all. */
export function withLaterDays<Day extends { date: IsoDate; available: boolean }>(
  usual: Day[],
  zone: ZoneDays,
  dayOn: (date: IsoDate) => Day,
): Day[] {
  const last = usual.at(-1);
  const hasOwnDays = leavesOutDays(zone);
  if (!last || (!hasOwnDays && usual.some(({ available }) => available))) return usual;
  const days = [...usual];
  for (let later = 1; later <= daysSearched; later++) {
    if (days.filter(({ available }) => available).length >= daysToChooseFrom) break;
    const day = dayOn(addDays(last.date, later));
    // A zone's customers expect its day, so they are told why it is not on offer.
    if (day.available || (hasOwnDays && comesOn(zone, day))) days.push(day);
  }
  return days;
}
