import { getLocale } from "@hamper/messages/runtime";
import { emirateNames } from "../areas/emirates.ts";
import { readPhone } from "../customers/phone.ts";
import { nameIn } from "../language/name-in.ts";
import type { Hours } from "../scheduling/hours.ts";
import { openSpans } from "../scheduling/open-spans.ts";
import { hoursOn, type OpeningHours } from "../scheduling/opening-hours.ts";
import { dayMinutes } from "../scheduling/slot.ts";
import { clockText } from "../time/clock.ts";
import { addDays, dubaiDate, weekdayOf } from "../time/dubai-time.ts";
import type { HomeContent } from "./home-content.ts";
import { homeWords } from "./home-words.ts";
import { urlIn } from "./language-links.ts";
import type { Storefront } from "./storefront.ts";

const weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const daysAhead = 14;
const mostAreas = 30;

/** The laundry in schema.org's words. Whatever it has not told us is undefined, and so left out of the JSON. */
export function structuredData(storefront: Storefront, content: HomeContent, image: string): object {
  const { name, helpPhone, bookingEmail, logoUrl } = storefront;
  const { url, own, rating, prices, areas, now } = content;
  const { tagline, address } = homeWords(own);
  return {
    "@context": "https://schema.org",
    "@type": "DryCleaningOrLaundry",
    "@id": url,
    url: urlIn(getLocale(), url),
    name,
    description: tagline,
    image,
    logo: logoUrl ? new URL(logoUrl, url).href : undefined,
    telephone: readPhone(helpPhone) ?? (helpPhone || own.whatsappPhone || undefined),
    email: bookingEmail || undefined,
    address: { "@type": "PostalAddress", streetAddress: address || undefined, addressCountry: "AE" },
    areaServed: areas.flatMap(placesIn),
    priceRange: prices.range || undefined,
    currenciesAccepted: "AED",
    openingHoursSpecification: usualHours(storefront),
    specialOpeningHoursSpecification: unusualHours(storefront, dubaiDate(new Date(now))),
    aggregateRating: rating
      ? { "@type": "AggregateRating", ratingValue: rating.average, ratingCount: rating.count, bestRating: 5 }
      : undefined,
  };
}

/** An emirate of which many areas are served is named instead of them. The page itself lists them all. */
function placesIn({ emirate, whole, names }: HomeContent["areas"][number]): string[] {
  const emirateName = nameIn(emirateNames[emirate]);
  return whole || names.length > mostAreas ? [emirateName] : names.map((area) => `${area}, ${emirateName}`);
}

/** Days with the same hours share an entry. */
function usualHours({ openingHours }: OpeningHours): object[] {
  const days = openingHours.map((hours) => JSON.stringify(hours));
  return openingHours.flatMap((hours, day) => {
    if (!hours || days.indexOf(JSON.stringify(hours)) < day) return [];
    const dayOfWeek = weekdays.filter((_, other) => days[other] === days[day]);
    return spansOf(hours).map((span) => ({ ...span, dayOfWeek }));
  });
}

/** Holidays and special hours. A day that opens and closes at 00:00 is closed. */
function unusualHours(calendar: OpeningHours, today: string): object[] {
  return Array.from({ length: daysAhead }, (_, days) => addDays(today, days)).flatMap((date) => {
    const hours = hoursOn(calendar, date);
    if (hours === calendar.openingHours[weekdayOf(date)]) return [];
    const spans = hours ? spansOf(hours) : [period("00:00", "00:00")];
    return spans.map((span) => ({ ...span, validFrom: date, validThrough: date }));
  });
}

/** A time of closing that is before that of opening is on the next day. Midnight itself is written 23:59. */
function spansOf(hours: Hours): object[] {
  return openSpans(hours).map(({ startMinute, endMinute }) =>
    period(
      clockText(startMinute % dayMinutes),
      endMinute === dayMinutes ? "23:59" : clockText(endMinute % dayMinutes),
    ),
  );
}

function period(opens: string, closes: string): object {
  return { "@type": "OpeningHoursSpecification", opens, closes };
}
