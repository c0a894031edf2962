import { describeDate, describeDay } from "@hamper/domain/time/describe-time";
import type { ReactNode } from "react";

/** "Today" over "Tue 12 Jan", or "Thu" over "14 Jan". */
export function DayLabel({ date, now }: { date: string; now: Date }): ReactNode {
  const day = describeDay(date, now);
  const fullDate = describeDate(date);
  const [weekday, ...rest] = fullDate.split(" ");
  const [title, detail] = day === fullDate ? [weekday, rest.join(" ")] : [day, fullDate];
  return (
    <>
      {title} <small>{detail}</small>
    </>
  );
}
