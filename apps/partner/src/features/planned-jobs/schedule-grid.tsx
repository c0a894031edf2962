import type { Schedule } from "@hamper/domain/boards/schedule";
import { sumOf } from "@hamper/domain/sum-of";
import { clockText } from "@hamper/domain/time/clock";
import { describeDate, describeDay } from "@hamper/domain/time/describe-time";
import { addDays } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";

type Cell = Schedule["hours"][number]["cells"][number];

const rowHeader = "sticky start-0 z-10 w-20 bg-surface px-3 text-start font-medium text-muted text-xs";

export function ScheduleGrid({
  schedule: { dates, hours, stopsPerHour },
}: {
  schedule: Schedule;
}): ReactNode {
  const cells = hours.flatMap((row) => row.cells);
  const scale = stopsPerHour ?? Math.max(...cells.map(({ stops }) => stops));
  const stopsOn = (date: string): number => sumOf(cells, (cell) => (cell.date === date ? cell.stops : 0));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an empty week has no link by which a keyboard could scroll it.
    <div tabIndex={0} className="card relative overflow-x-auto">
      <table aria-label={m.week_title()} className="w-full min-w-172 table-fixed tabular-nums">
        <thead>
          <tr className="h-9">
            <th scope="col" className={rowHeader}>
              <span className="sr-only">{m.board_time_slot()}</span>
            </th>
            {dates.map((date) => (
              <th key={date} scope="col" className="border-s px-2.5 text-start font-medium text-xs">
                {describeDay(date, new Date())}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hours.map(({ hour, cells }) => (
            <tr key={hour} className="h-9 border-t">
              <th scope="row" className={rowHeader}>
                {clockText((hour % 24) * 60)}
                {hour === 24 && <span className="block font-normal">{m.hours_next_day_short()}</span>}
              </th>
              {cells.map((cell) => (
                <td key={cell.date} className={classes("border-s p-0 text-xs", !cell.open && "bg-sunken")}>
                  <Load {...cell} hour={hour} capacity={stopsPerHour} scale={scale} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr className="h-9 border-t">
            <th scope="row" className={rowHeader}>
              {m.week_total()}
            </th>
            {dates.map((date) => (
              <td key={date} className="border-s px-2.5 font-semibold">
                {stopsOn(date)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

type LoadProps = Cell & { hour: number; capacity: number | null; scale: number };

function Load({ date: day, hour: hourOfDay, open, stops, capacity, scale }: LoadProps): ReactNode {
  const [date, hour] = [addDays(day, Math.floor(hourOfDay / 24)), hourOfDay % 24];
  if (stops === 0) return !open && <span className="px-2.5 text-muted">{m.unavailable_closed()}</span>;
  const load = capacity ? m.week_load({ stops, capacity }) : String(stops);
  const warning = open ? capacity !== null && stops >= capacity && m.week_full() : m.unavailable_closed();
  return (
    <Link
      from="/bookings/planned/schedule"
      search={({ from }) => ({ from, date, hour: String(hour) })}
      resetScroll={false}
      title={m.week_cell({ day: describeDate(date), time: clockText(hour * 60), load })}
      className={classes(
        "relative flex h-9 items-center justify-between px-2.5 font-medium -outline-offset-2 hover:underline aria-[current]:outline-2",
        warning ? "bg-warning-soft text-warning" : "bg-brand-soft",
      )}
    >
      <span>{load}</span> {warning}
      <span
        className={classes("absolute start-0 bottom-0 h-0.75", warning ? "bg-warning" : "bg-brand-text")}
        style={{ width: `${Math.min(1, stops / scale) * 100}%` }}
      />
    </Link>
  );
}
