import { describeHours } from "@hamper/domain/scheduling/describe-hours";
import { hoursOn, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { describeDay } from "@hamper/domain/time/describe-time";
import { addDays } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { storefront } from "../../storefront.ts";

/** The coming week day by day, so that holidays and Ramadan hours are already worked in. */
export function HomeHours({ now }: { now: Date }): ReactNode {
  const week = Array.from({ length: 7 }, (_, days) => addDays(workingDayAt(storefront, now), days));
  return (
    <section id="hours" className="home-hours">
      <h2>{m.opening_hours()}</h2>
      <div className="card stack">
        <dl>
          {week.map((date) => {
            const hours = hoursOn(storefront, date);
            return (
              <div key={date} className="home-row">
                {/* A browser may shorten days and months otherwise than the server does. */}
                <dt suppressHydrationWarning>{describeDay(date, now)}</dt>
                <dd>{hours ? describeHours(hours) : m.unavailable_closed()}</dd>
              </div>
            );
          })}
        </dl>
        <small>{m.booking_uae_time()}</small>
      </div>
    </section>
  );
}
